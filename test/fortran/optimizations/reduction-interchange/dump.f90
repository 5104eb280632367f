! flags: -fenable=reduction-interchange -Minfo=reduction-interchange -fdump-procedure=fires
! action: compile
! dump: reduction-interchange
subroutine fires(a, rows)
  integer :: a(300, 5), rows(300)
  rows = sum(a, dim=2)  ! remark: reduction-interchange:
end subroutine

subroutine spared(a, columns)
  integer :: a(300, 5), columns(5)
  columns = sum(a, dim=1)  ! no-remark: reduction-interchange:
end subroutine
