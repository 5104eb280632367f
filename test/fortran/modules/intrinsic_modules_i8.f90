! flags: -i8 -r8
! The constants of the intrinsic modules are default integers, whatever kind that is.
program wide_defaults
  use iso_fortran_env
  use iso_c_binding, only: c_float, c_int
  implicit none
  if (kind(output_unit) /= 8 .or. kind(integer_kinds) /= 8 .or. kind(c_int) /= 8) stop 1
  if (numeric_storage_size /= 64 .or. real32 /= 4 .or. c_float /= 4 .or. c_int /= 4) stop 2
  call take(output_unit)
contains
  subroutine take(unit)
    integer, intent(in) :: unit
    if (unit /= 6) stop 3
  end subroutine
end program
