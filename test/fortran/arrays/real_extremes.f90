! MAXVAL and MINVAL of reals of either sign, among NaNs and infinities, and of nothing.
program real_extremes
  use, intrinsic :: ieee_arithmetic
  implicit none
  real(8) :: x(100), nan, inf
  integer :: i, n

  nan = ieee_value(nan, ieee_quiet_nan)
  inf = ieee_value(inf, ieee_positive_inf)
  x = [(i - 50.5_8, i = 1, 100)]
  x(1:100:3) = nan
  x(1:100:6) = -nan
  do n = 2, 100, 3
    if (maxval(x(:n)) /= x(n) .or. minval(x(n:)) /= x(n)) error stop 1
    if (maxval(real(x(:n))) /= x(n) .or. minval(real(x(n:))) /= x(n)) error stop 2
  end do
  if (.not. (ieee_is_nan(maxval(x(::3))) .and. ieee_is_nan(minval(real(x(::3)))))) error stop 3
  if (maxval(x, x > 99) /= -huge(x) .or. minval(x, x > 99) /= huge(x)) error stop 4
  if (maxval([nan, -inf]) /= -inf .or. minval([inf, nan]) /= inf) error stop 5
end program
