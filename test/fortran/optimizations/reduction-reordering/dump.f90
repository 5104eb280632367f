! flags: -fenable=reduction-reordering -Minfo=reduction-reordering -fdump-procedure=fires
! action: compile
! dump: reduction-reordering
real function fires(a)
  real :: a(100)
  fires = sum(a)  ! remark: reduction-reordering:
end function

! The program gives the order of a loop's additions.
real function spared(a)
  real :: a(100)
  spared = 0
  do i = 1, 100
    spared = spared + a(i)  ! no-remark: reduction-reordering:
  end do
end function
