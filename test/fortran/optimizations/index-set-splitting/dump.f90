! flags: -fenable=index-set-splitting -Minfo=index-set-splitting -fdump-procedure=fires
! action: compile
! dump: index-set-splitting
subroutine fires(a, n, k)
  real :: a(n)
  do i = 1, n  ! remark: index-set-splitting:
    a(i) = a(i) + a(k)
  end do
end subroutine

! The other trips would still depend on each other.
subroutine spared(a, n, k)
  real :: a(n)
  do i = 2, n  ! no-remark: index-set-splitting:
    a(i) = a(i - 1) + a(k)
  end do
end subroutine
