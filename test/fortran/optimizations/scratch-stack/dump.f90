! flags: -fenable=scratch-stack -Minfo=scratch-stack -fdump-procedure=fires
! action: compile
! dump: scratch-stack
subroutine fires(n)  ! remark: scratch-stack:
  real :: work(n), table(100000)
  call use(work, table)
end subroutine

! The caller frees a result, and an allocatable may be moved to another variable.
function spared(n) result(values)  ! no-remark: scratch-stack:
  real :: values(n)  ! no-remark: scratch-stack:
  real, allocatable :: work(:)
  allocate (work(n))  ! no-remark: scratch-stack:
  call use(work, values)
end function
