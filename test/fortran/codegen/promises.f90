! flags: -fenable=argument-promises
! action: compile
subroutine plain(a, b, n)
  real :: a(1)
  real, intent(in) :: b(n)
  a(n + 1) = b(n)
end subroutine

subroutine exposed(a, b, c)
  real, target :: a
  real, pointer :: b
  real, volatile :: c
  c = a + b
end subroutine
! ir-function: plain
! ir: \(ptr noalias %0, ptr noalias readonly %1, ptr noalias %2\)
! ir: getelementptr inbounds
! ir-function: exposed
! ir-not: noalias
! ir: store volatile float
