! driver: flang
! action: compile
subroutine forgiven(b, m)
  real :: a(n)   ! warning: 'n' is used before it is defined
  parameter (n = 3)
  save /absent/   ! warning: there is no COMMON block /absent/
  real, save :: kept   ! warning: is in COMMON, so it must not be SAVE
  common /one/ kept
  real :: b(m)
  integer(8) :: m
end subroutine
