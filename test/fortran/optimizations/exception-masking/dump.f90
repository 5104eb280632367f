! flags: -fenable=exception-masking -Minfo=exception-masking -O1 -fdump-procedure=fires
! action: compile
! dump: exception-masking
subroutine fires(a)
  use ieee_exceptions
  real :: a(100)
  do i = 1, 100  ! remark: exception-masking:
    if (a(i) > 0) a(i) = 1/a(i)
  end do
end subroutine

! The call keeps the loop from being vectorised.
subroutine spared(a)
  use ieee_exceptions
  real :: a(100)
  do i = 1, 100  ! no-remark: exception-masking:
    if (a(i) > 0) call use(1/a(i))
  end do
end subroutine
