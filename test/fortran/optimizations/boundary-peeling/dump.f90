! flags: -fenable=boundary-peeling -Minfo=boundary-peeling -fdump-procedure=fires
! action: compile
! dump: boundary-peeling
subroutine fires(a, b, n)
  real :: a(n), b(n)
  do i = 1, n  ! remark: boundary-peeling:
    b(i) = a(min(i + 1, n))
    if (i > 1) b(i) = b(i) - a(i - 1)
  end do
end subroutine

subroutine spared(a, b, n, k)
  real :: a(n), b(n)
  ! That trip may be anywhere.
  do i = 1, n  ! no-remark: boundary-peeling:
    if (i /= k) b(i) = a(i)
  end do
  ! The other trips would still wait for each other.
  do i = 1, n  ! no-remark: boundary-peeling:
    if (i > 1) b(i) = b(i - 1)*a(i)
  end do
end subroutine
