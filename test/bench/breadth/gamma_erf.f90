! Measures GAMMA, LOG_GAMMA, ERF and ERFC.
program gamma_erf
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 2200
  real(dp) :: s, x
  integer :: r, i
  s = 0
  do r = 1, nrep
    do i = 1, 1000
      x = 0.005_dp*i + 0.01_dp*mod(r, 13)
      s = s + gamma(x) + log_gamma(3*x) + erf(x) + erfc(0.5_dp*x)
    end do
  end do
  print '(es16.8)', s
end program
