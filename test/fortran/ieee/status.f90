! native: it uses floating-point flags
! Flags and modes act on the operations between the calls, and a procedure keeps its own to itself.
program status
  use, intrinsic :: ieee_arithmetic
  implicit none
  real :: one, three, up, down, unused
  logical :: raised(3), gradual
  type(ieee_round_type) :: mode
  type(ieee_status_type) :: clean
  one = 1
  three = 3
  call ieee_get_status(clean)
  call ieee_set_rounding_mode(ieee_up)
  up = one / three
  call ieee_set_rounding_mode(ieee_down)
  down = one / three
  if (up /= nearest(down, 1.0)) stop 1
  unused = one / (one - one)
  call overflow
  call ieee_get_flag(ieee_usual, raised)
  if (any(raised .neqv. [.true., .true., .false.])) stop 2
  call ieee_get_rounding_mode(mode)
  if (mode /= ieee_down) stop 3
  call ieee_set_underflow_mode(.false.)
  if (ieee_support_underflow_control(one) .neqv. tiny(one) / three == 0) stop 4
  call ieee_set_status(clean)
  call ieee_get_flag(ieee_usual, raised)
  call ieee_get_rounding_mode(mode)
  call ieee_get_underflow_mode(gradual)
  if (any(raised) .or. mode /= ieee_nearest .or. .not. gradual) stop 5
contains
  subroutine overflow
    call ieee_get_flag(ieee_usual, raised)
    if (any(raised)) stop 6
    call ieee_set_rounding_mode(ieee_to_zero)
    unused = huge(one) * three
    if (unused /= huge(one)) stop 7
  end subroutine
end program
