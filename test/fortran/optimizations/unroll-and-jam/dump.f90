! flags: -fenable=unroll-and-jam -Minfo=unroll-and-jam -fdump-procedure=fires
! action: compile
! dump: unroll-and-jam
subroutine fires(a, x, y, n, m)
  real :: a(n, m), x(m), y(n)
  do j = 1, m  ! remark: unroll-and-jam:
    do i = 1, n
      y(i) = y(i) + a(i, j)*x(j)
    end do
  end do
end subroutine

! A later outer trip needs an element that a later inner trip makes.
subroutine spared(y, n, m)
  real :: y(n + 1)
  do j = 1, m  ! no-remark: unroll-and-jam:
    do i = 1, n
      y(i) = y(i) + y(i + 1)
    end do
  end do
end subroutine
