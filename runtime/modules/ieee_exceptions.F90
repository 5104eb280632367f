! The codes and sizes are those of include-specs/runtime/ieee.spec.
module ieee_exceptions
  implicit none

  type ieee_flag_type
    integer(4), private :: code
  end type

  type ieee_modes_type
    integer(4), private :: saved(8)
  end type

  type ieee_status_type
    integer(4), private :: saved(8)
  end type

  type(ieee_flag_type), parameter :: &
    ieee_overflow = ieee_flag_type(0), ieee_divide_by_zero = ieee_flag_type(1), &
    ieee_invalid = ieee_flag_type(2), ieee_underflow = ieee_flag_type(3), ieee_inexact = ieee_flag_type(4), &
    ieee_usual(3) = [ieee_overflow, ieee_divide_by_zero, ieee_invalid], &
    ieee_all(5) = [ieee_usual, ieee_underflow, ieee_inexact]

  ! Classic Flang's extension: an operand was subnormal.
  type(ieee_flag_type), parameter :: ieee_denorm = ieee_flag_type(5)

  intrinsic :: ieee_get_flag, ieee_get_halting_mode, ieee_get_modes, ieee_get_status
  intrinsic :: ieee_set_flag, ieee_set_halting_mode, ieee_set_modes, ieee_set_status
  intrinsic :: ieee_support_flag, ieee_support_halting
end module
