! flags: -Wunreachable-code
! action: compile
subroutine unreachable(n)
  integer :: n
  logical, parameter :: tracing = .false.
  if (tracing) print *, n
  do
    if (n > 9) exit
    cycle
    n = 1   ! warning: this statement can never be executed
    n = 2
  end do
  select case (n)
  case (1)
    stop
    return
  end select
  if (n > 0) then
    go to 10
  else
    return
  end if
  n = 3   ! warning: can never be executed
10 n = 4
  return
entry other(n)
  do
    n = n + 1
  end do
  n = 5   ! warning: can never be executed
end subroutine
