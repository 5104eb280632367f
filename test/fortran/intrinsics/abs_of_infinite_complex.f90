! A complex value with an infinite part is infinitely large, even if its other part is a NaN.
program abs_of_infinite_complex
  use ieee_arithmetic, only: ieee_value, ieee_positive_inf, ieee_quiet_nan, ieee_is_nan
  implicit none
  real, volatile :: inf, nan
  inf = ieee_value(1.0, ieee_positive_inf)
  nan = ieee_value(1.0, ieee_quiet_nan)
  if (abs(cmplx(inf, nan)) /= inf .or. abs(cmplx(nan, -inf)) /= inf) error stop 1
  if (abs(cmplx(-inf, nan, 8)) /= inf .or. abs(cmplx(nan, inf, 8)) /= inf) error stop 2
  if (.not. ieee_is_nan(abs(cmplx(nan, 1, 8)))) error stop 3
end program
