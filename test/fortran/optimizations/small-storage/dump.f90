! flags: -fenable=small-storage -Minfo=small-storage -Mneginfo=small-storage -fdump-procedure=fires
! action: compile
! dump: small-storage
subroutine fires(n)  ! remark: small-storage:
  real :: work(n)
  call use(work)
end subroutine

! A final subroutine or an allocatable component needs more than bytes.
subroutine spared(n)  ! no-remark: small-storage:
  type owner
    real, allocatable :: data(:)
  end type
  type(owner) :: work(n)  ! no-remark: small-storage:
  work(1)%data = [1.0]
end subroutine  ! no-remark: small-storage:

! Recursion multiplies the frame, so only the first temporary gets a reserve.
recursive subroutine allowance(a, n)
  real :: a(n)
  a(2:) = a(n:2:-1)  ! remark: small-storage:
  a(2:) = a(n:2:-1)  ! no-remark: small-storage:  ! remark: small-storage not applied: the procedure's share of the stack is spent
  if (n > 2) call allowance(a, n - 1)
end subroutine
