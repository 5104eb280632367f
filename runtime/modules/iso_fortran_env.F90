! The compiler gives the integer constants the default kind of each compilation that uses them.
module iso_fortran_env
  implicit none

  integer, parameter :: input_unit = 5, output_unit = 6, error_unit = 0

  ! These are runtime/io/status.h's.
  integer, parameter :: iostat_end = -1, iostat_eor = -2, iostat_inquire_internal_unit = 261

  integer, parameter :: character_storage_size = 8, file_storage_size = 8, numeric_storage_size = 32

  integer, parameter :: int8 = 1, int16 = 2, int32 = 4, int64 = 8
  integer, parameter :: logical8 = 1, logical16 = 2, logical32 = 4, logical64 = 8
#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
  integer, parameter :: real16 = 2
#else
  integer, parameter :: real16 = -2
#endif
  integer, parameter :: real32 = 4, real64 = 8
  integer, parameter :: real128 = selected_real_kind(33)

  integer, parameter, private :: integer_candidates(*) = [1, 2, 4, 8, selected_int_kind(38)]
  logical, parameter, private :: has_extended = selected_real_kind(18) == 10

  integer, parameter :: character_kinds(*) = [1, 4]
  integer, parameter :: logical_kinds(*) = [1, 2, 4, 8]
  integer, parameter :: integer_kinds(*) = pack(integer_candidates, integer_candidates > 0)
  integer, parameter :: real_kinds(*) = pack([4, 8, 10, 16], [.true., .true., has_extended, real128 > 0])

  ! Only programs that are compiled with -funsigned see these.
  integer, parameter :: uint8 = 1, uint16 = 2, uint32 = 4, uint64 = 8, uint128 = selected_int_kind(38)
  integer, parameter :: unsigned_kinds(*) = integer_kinds

  integer, parameter :: atomic_int_kind = 4, atomic_logical_kind = 4
  integer, parameter :: current_team = -1, initial_team = -2, parent_team = -3
  integer, parameter :: stat_failed_image = 101, stat_locked = 102, stat_locked_other_image = 103
  integer, parameter :: stat_stopped_image = 104, stat_unlocked = 105, stat_unlocked_failed_image = 106

  ! The runtime reads and writes these components.
  type :: event_type
    integer(4), private :: count = 0
  end type
  type :: notify_type
    integer(4), private :: count = 0
  end type
  type :: lock_type
    integer(4), private :: owner = 0
  end type
  type :: team_type
    integer(8), private :: address = 0
  end type

  intrinsic :: compiler_options, compiler_version
end module
