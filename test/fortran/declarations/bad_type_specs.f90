subroutine s(n)
  integer :: n, variable
  integer(3) :: a   ! error: there is no INTEGER of kind 3
  real*5 :: b   ! error: there is no REAL*5
  real(4.0) :: c   ! error: a kind must be a scalar integer constant
  integer :: d*(*)   ! error: is not of type CHARACTER
  type(absent) :: e   ! error: there is no derived type 'absent'
  type(variable) :: f   ! error: is not a derived type
  a = b + c + d + e%x + f%y
end subroutine
