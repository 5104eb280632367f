! flags: -Wall -Wextra
! action: compile
subroutine advice(idle, answer, filled)   ! warning: dummy argument 'idle' is never used
  implicit none
  integer :: idle
  integer, intent(out) :: answer, filled
  integer :: spare   ! warning: 'spare' is never used
  integer :: unset, count, passed, seeded = 1, model
  real :: single
  double precision :: double
  character(3) :: short
  read *, double
  count = unset + 1   ! warning: 'unset' is used before it is given a value
  single = double   ! warning: converting REAL(8) to REAL(4) may change the value
  count = single   ! warning: converting REAL(4) to INTEGER(4)
  count = 2.0
  single = 0.5d0
  single = count
  short = 'longer'   ! warning: this string of 6 characters is cut to 3
  call fill(passed, filled)
  associate (alias => answer)
    alias = passed + seeded + kind(model)
  end associate
10 format (i3)   ! warning: label 10 is never used
end subroutine

real function forgetful()   ! warning: 'forgetful' goes back to the caller, but is never given a value
end function
