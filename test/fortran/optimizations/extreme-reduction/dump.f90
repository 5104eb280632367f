! flags: -fenable=extreme-reduction -Minfo=extreme-reduction -Mneginfo=extreme-reduction -fdump-procedure=fires
! action: compile
! dump: extreme-reduction
subroutine fires(a, b, n, gap, least)
  real :: a(n), b(n), gap, least
  do i = 1, n  ! remark: extreme-reduction:
    gap = max(gap, abs(a(i) - b(i)))
  end do
  ! These terms may be zeros of both signs.
  do i = 1, n  ! remark: extreme-reduction:
    if (a(i) < least) least = a(i)
  end do
end subroutine

subroutine spared(a, b, n, most, few)
  real :: a(n), b(n), most, few(3)
  do i = 1, n  ! remark: the loop also uses 'most' in another way
    most = max(most, a(i))
    b(i) = most
  end do
  do i = 1, n  ! no-remark: extreme-reduction:
    most = max(most, few(i))
  end do
end subroutine
