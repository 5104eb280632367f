! Measures hyperbolic functions, their inverses and HYPOT, of arrays.
program hyperbolic_hypot
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 2200
  real(dp) :: x(1000), y(1000), s
  integer :: r, i
  x = [(0.003_dp*i, i = 1, 1000)]
  s = 0
  do r = 1, nrep
    x(mod(r, 1000) + 1) = 0.5_dp
    y = sinh(x) + cosh(x)*tanh(x) + asinh(x) + acosh(1 + x) + atanh(0.3_dp*x) + hypot(x, 2.0_dp)
    s = s + y(mod(7*r, 1000) + 1)
  end do
  print '(es16.8)', s
end program
