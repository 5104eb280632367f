! flags: -fenable=inlining-budget -Minfo=inlining-budget
! action: compile
! dump: inlining-budget
! shows: isKept
#define FIVE(s) s; s; s; s; s
subroutine step(k)
  FIVE(FIVE(k = k*k + 1; k = k*k + 1))
  FIVE(k = k*k + 1)
end subroutine

subroutine fires(k)
  FIVE(call step(k); call step(k); call step(k))  ! no-remark: inlining-budget:
  FIVE(call step(k))  ! remark: inlining-budget:
  do i = 1, 9
    call step(k)  ! no-remark: inlining-budget:
  end do
end subroutine
