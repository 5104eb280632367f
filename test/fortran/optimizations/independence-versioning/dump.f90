! flags: -fenable=independence-versioning -Minfo=independence-versioning -fdump-procedure=fires
! action: compile
! dump: independence-versioning
subroutine fires(x, y, rows, n, j, k)
  integer :: rows
  complex :: x(rows, *), y(n)
  do i = 1, n  ! remark: independence-versioning:
    x(i, j) = x(i, k) + y(i)
  end do
end subroutine

subroutine spared(x, y, r, rows, n, j, k)
  integer :: rows
  complex :: x(rows, *), y(n)
  real :: r(rows, *)
  do i = 1, n  ! no-remark: independence-versioning:
    r(i, j) = r(i, k)
  end do
  do i = 1, n  ! no-remark: independence-versioning:
    x(i, j) = y(i)
  end do
  do i = 2, n  ! no-remark: independence-versioning:
    x(i, j) = x(i - 1, j) + x(i, k)
  end do
  do i = 1, n  ! no-remark: independence-versioning:
    x(i, j) = x(i, k)
    y(i) = x(i, j)
  end do
end subroutine
