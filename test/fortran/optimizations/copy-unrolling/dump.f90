! flags: -fenable=copy-unrolling -Minfo=copy-unrolling -fdump-procedure=fires
! action: compile
! dump: copy-unrolling
subroutine fires(to, from)
  real :: to(3), from(3)
  to = from  ! remark: copy-unrolling:
end subroutine

subroutine spared(a, b)
  real :: a(40), b(40)
  a = b  ! no-remark: copy-unrolling:
  a(2:4) = a(1:3)  ! no-remark: copy-unrolling:
end subroutine
