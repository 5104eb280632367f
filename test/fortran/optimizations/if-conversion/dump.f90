! flags: -fenable=if-conversion -Minfo=if-conversion -Mneginfo=if-conversion -fdump-procedure=fires
! action: compile
! dump: if-conversion
subroutine fires(u, q, f, n)
  real :: u(n), q(0:n), f(n)
  do i = 1, n  ! remark: if-conversion:
    k = i
    if (u(i) > 0) k = i - 1
    if (q(k) < 0) then
      f(i) = u(i)/q(k)
    else
      f(i) = q(k)/(1 + u(i))
    end if
  end do
end subroutine

subroutine spared(a, b, c, k, n)
  real :: a(n), b(n), c(*)
  integer :: k(n)
  ! Some trips store nothing.
  do i = 1, n  ! no-remark: if-conversion:
    if (a(i) > 0) b(i) = a(i)
  end do
  do i = 1, n  ! no-remark: if-conversion:
    b(i) = 0
    if (k(i) /= 0) b(i) = 100/k(i)
  end do
  do i = 1, n  ! remark: where the loop skips 'c', it might not exist
    b(i) = 0
    if (a(i) > 0) b(i) = c(i)
  end do
end subroutine

subroutine observed(a, b, n)
  use ieee_exceptions
  real :: a(n), b(n)
  do i = 1, n  ! no-remark: if-conversion:
    b(i) = 0
    if (a(i) /= 0) b(i) = 1/a(i)
  end do
end subroutine

! LBOUND chooses alike in all trips.
subroutine from_lower_bound(a, b, n)
  real, allocatable :: a(:), b(:)
  do i = 1, n  ! no-remark: if-conversion:
    b(i) = a(lbound(a, 1) + i)
  end do
end subroutine
