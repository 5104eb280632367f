! Measures functions that return small automatic and allocatable arrays, and recursion on sections.
module vectors
  implicit none
contains
  pure function cross(a, b)
    real(8), intent(in) :: a(:), b(:)
    real(8) :: cross(size(a))
    cross = cshift(a, 1)*cshift(b, 2) - cshift(a, 2)*cshift(b, 1)
  end function
  pure function ramp(n)
    integer, intent(in) :: n
    real(8), allocatable :: ramp(:)
    integer :: i
    ramp = [(real(i, 8), i = 1, n)]
  end function
  pure recursive function pairwise(x) result(s)
    real(8), intent(in) :: x(:)
    real(8) :: s
    if (size(x) <= 2) then
      s = sum(x)
    else
      s = pairwise(x(1::2)) + pairwise(x(2::2))
    end if
  end function
end module

program array_functions
  use vectors
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 600000
  real(dp) :: u(3), s
  integer :: r
  s = 0
  do r = 1, nrep
    u = cross(ramp(3), [1.0_dp, real(mod(r, 7), dp), 2.0_dp])
    s = s + u(1) + pairwise(ramp(8 + mod(r, 9)))
  end do
  print '(es16.8)', s
end program
