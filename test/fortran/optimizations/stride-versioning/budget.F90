! flags: -fenable=stride-versioning -Minfo=stride-versioning -Mneginfo=stride-versioning
! action: compile
#define TEN(s) s; s; s; s; s; s; s; s; s; s
subroutine many(a)
  real :: a(:)
  TEN(TEN(a = a + 1; a = a*a; a = a - 2))  ! remark: stride-versioning:
  a = 2*a  ! remark: stride-versioning not applied: it has changed as many loops as it may
end subroutine
