! flags: -Wall -Wextra -Wconversion-extra
! action: compile
subroutine arithmetic(x, d, z, n)
  implicit none
  integer, parameter :: six = 6
  real :: x
  double precision :: d
  complex :: z
  integer :: n
  if (x == 1) n = 0   ! warning: compares values of REAL(4) for exact equality
  if (z /= 0) n = 0   ! warning: compares values of COMPLEX(4)
  x = x**(1/3)   ! warning: this quotient of integers loses its fraction
  x = x*(n/2)   ! warning: loses its fraction before it becomes REAL(4)
  d = n/2   ! warning: before it becomes REAL(8)
  x = 3.14159265358979   ! warning: some of its digits are lost
  d = d*0.1   ! warning: 0.1 is a default real, so it is less exact than REAL(8)
  if (x >= 1 .and. n == 2) n = n/2
  x = x*n/2 + real(n/2) + six/3 + x**(n/2) + 0.1 + 1.50000000000
  d = 0.25 + 0.1d0
end subroutine
