! flags: -fenable=loop-tiling -Minfo=loop-tiling -fdump-procedure=fires
! action: compile
! dump: loop-tiling
subroutine fires(a, b, c, n)
  real :: a(n, n), b(n, n), c(n, n)
  do j = 1, n  ! remark: loop-tiling:
    do k = 1, n
      do i = 1, n
        c(i, j) = c(i, j) + a(i, k)*b(k, j)
      end do
    end do
  end do
end subroutine

! Each column needs the finished column before it.
subroutine spared(a, c, n)
  real :: a(n, n), c(n, n)
  do j = 2, n  ! no-remark: loop-tiling:
    do k = 1, n
      do i = 1, n
        c(i, j) = c(i, j) + a(i, k)*c(k, j - 1)
      end do
    end do
  end do
end subroutine

subroutine solves(a, b, n)
  real :: a(n, n), b(n, n)
  do j = 1, n  ! no-remark: loop-tiling:
    do k = 1, n - 1
      do i = k + 1, n
        b(i, j) = b(i, j) - b(k, j)*a(i, k)
      end do
    end do
  end do
end subroutine
