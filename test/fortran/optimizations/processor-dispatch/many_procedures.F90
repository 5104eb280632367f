! flags: -fenable=processor-dispatch -Minfo=processor-dispatch -Mneginfo=processor-dispatch
! action: compile
! processor: x86_64
#define ONE(p) subroutine p(a, n); real :: a(n); a = a*a + 1; end
#define FIVE(p) ONE(p##1); ONE(p##2); ONE(p##3); ONE(p##4); ONE(p##5)
#define TWENTY(p) FIVE(p##1); FIVE(p##2); FIVE(p##3); FIVE(p##4)
#define HUNDRED(p) TWENTY(p##1); TWENTY(p##2); TWENTY(p##3); TWENTY(p##4); TWENTY(p##5)
HUNDRED(first)  ! remark: processor-dispatch:
HUNDRED(second)  ! remark: processor-dispatch:
ONE(last)  ! remark: processor-dispatch not applied: too many procedures
