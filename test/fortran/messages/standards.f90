! flags: -std=f95
! action: compile
subroutine standards(any, n)
  real*8 :: old   ! warning: is an extension to the standard
  integer, value :: n   ! warning: the attribute VALUE is new in Fortran 2003
  character(:), allocatable :: text   ! warning: a deferred length is new in Fortran 2003
  real :: any(..)   ! warning: an assumed rank is new in Fortran 2018
  block   ! warning: BLOCK is new in Fortran 2008
    n = popcnt(n)   ! warning: the intrinsic 'popcnt' is new in Fortran 2008
  end block
  n = (n > 0 ? 1 : 2)   ! warning: a conditional expression is new in Fortran 2023
  pause   ! warning: PAUSE has been deleted
  go to 10   ! warning: a jump into a construct is an extension
  if (n > 0) then
    go to 10
10  n = abs(n)
  end if
end subroutine
