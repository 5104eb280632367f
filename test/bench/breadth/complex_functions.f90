! Measures SQRT, ABS, SIN and TANH of COMPLEX(8).
program complex_functions
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 1700
  complex(dp) :: z, s
  integer :: r, i
  s = 0
  do r = 1, nrep
    do i = 1, 1000
      z = cmplx(0.003_dp*i - 1, 0.1_dp*mod(r, 13) + 0.05_dp, dp)
      s = s + sqrt(z) + abs(z) + sin(z) + tanh(z)
    end do
  end do
  print '(2es16.8)', s
end program
