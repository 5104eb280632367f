! flags: -fenable=shift-peeling -Minfo=shift-peeling -fdump-procedure=fires
! action: compile
! dump: shift-peeling
subroutine fires(to, from)
  real :: to(100), from(100)
  to = eoshift(from, 1)  ! remark: shift-peeling:
end subroutine

subroutine spared(to, from)
  real :: to(3), from(3)
  to = cshift(from, 1)  ! no-remark: shift-peeling:
end subroutine
