! native: it sets the rounding mode
! A rounding mode reaches every operation after it, though the operands are known and the
! procedure that computes is small enough to inline.
module operations
  implicit none
contains
  pure real(8) function quotient(a, b)
    real(8), intent(in) :: a, b
    quotient = a/b
  end function
  pure real(8) function quotient_of_values(a, b)
    real(8), value :: a, b
    quotient_of_values = a/b
  end function
end module

program rounding_reach
  use ieee_arithmetic
  use operations
  implicit none
  real(8) :: one, three, five, low(6), high(6), dropped
  logical :: raised
  one = 1; three = 3; five = 5

  call ieee_set_rounding_mode(ieee_down)
  low = [sqrt(five), quotient(one, three), quotient_of_values(one, three), inner(one, three), &
         real(sqrt(real(five)), 8), (one/three)**3]
  call ieee_set_rounding_mode(ieee_up)
  high = [sqrt(five), quotient(one, three), quotient_of_values(one, three), inner(one, three), &
          real(sqrt(real(five)), 8), (one/three)**3]
  call ieee_set_rounding_mode(ieee_nearest)
  if (any(low >= high)) then
    print *, low < high
    error stop 1
  end if
  if (any(nearest(low(:4), 1.0) /= high(:4))) error stop 2

  call ieee_set_flag(ieee_divide_by_zero, .false.)
  dropped = quotient_of_values(one, three - 3)
  call ieee_get_flag(ieee_divide_by_zero, raised)
  if (.not. raised .or. ieee_is_finite(dropped)) error stop 3
contains
  real(8) function inner(a, b)
    real(8), intent(in) :: a, b
    inner = a/b
  end function
end program
