! Measures TAN, ASIN, ATAN2, LOG10 and powers of REAL(4), one at a time.
program single_functions
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 4100
  real :: x
  real(dp) :: s
  integer :: r, i
  s = 0
  do r = 1, nrep
    do i = 1, 1000
      x = 0.0009*i + 0.001*mod(r, 13)
      s = s + tan(x) + asin(x) + atan2(x, 0.7) + log10(x + 1) + x**1.37
      if (s < 0) exit
    end do
  end do
  print '(es12.4)', s
end program
