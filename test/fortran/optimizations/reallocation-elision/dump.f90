! flags: -fenable=reallocation-elision -Minfo=reallocation-elision -fdump-procedure=fires
! action: compile
! dump: reallocation-elision
subroutine fires(a)
  real, allocatable :: a(:)
  a = 2*sin(a)  ! remark: reallocation-elision:
end subroutine

subroutine spared(a, b)
  real, allocatable :: a(:), b(:)
  a = 2*b  ! no-remark: reallocation-elision:
  a = a(2:) + 1  ! no-remark: reallocation-elision:
  a = b + sum(a)  ! no-remark: reallocation-elision:
  b = [b, 1.0]
  a = cmplx(b, a)  ! no-remark: reallocation-elision:
end subroutine

subroutine after_conforming(a, b)
  real, allocatable :: a(:), b(:)
  b = a + 1  ! no-remark: reallocation-elision:
  a = 2*b  ! remark: reallocation-elision:
  b = b(2:)
  a = 2*b  ! no-remark: reallocation-elision:
end subroutine
