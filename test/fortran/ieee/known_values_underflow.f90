! native: valgrind has no underflow mode
! An exact operation on a variable obeys abrupt underflow, though the optimiser knows its value.
program known_values_underflow
  use ieee_arithmetic
  implicit none
  real :: x
  real(8) :: y
  if (.not. ieee_support_underflow_control(x)) stop
  call ieee_set_underflow_mode(gradual=.false.)
  x = tiny(x)
  y = tiny(y)
  x = x/2
  y = y*0.25d0
  if (transfer(x, 0) /= 0 .or. transfer(y, 0_8) /= 0) error stop 1
end program
