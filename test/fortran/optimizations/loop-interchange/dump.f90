! flags: -fenable=loop-interchange -Minfo=loop-interchange -fdump-procedure=fires
! action: compile
! dump: loop-interchange
subroutine fires(a, x, y, n, m)
  real :: a(n, m), x(m), y(n), total
  do i = 1, n  ! remark: loop-interchange:
    total = 0
    do j = 1, m
      total = total + a(i, j)*x(j)
    end do
    y(i) = total
  end do
end subroutine

! Each row needs an element that the row before it makes in a later column.
subroutine spared(a, n, m)
  real :: a(n, m)
  do i = 2, n  ! no-remark: loop-interchange:
    do j = 1, m - 1
      a(i, j) = a(i - 1, j + 1)
    end do
  end do
end subroutine

! Few elements may need the function, which vectors would evaluate for all.
subroutine seldom(a, y, n, m)
  real :: a(n, m), y(n)
  do i = 1, n  ! no-remark: loop-interchange:
    do j = 1, m
      if (a(i, j) > 0) y(i) = y(i) + log(a(i, j))
    end do
  end do
end subroutine
