! flags: -fenable=loop-interchange,loop-unswitching -Minfo=loop-unswitching -fdump-procedure=fires
! action: compile
! dump: loop-unswitching
subroutine fires(a, b, c, n)
  real :: a(n, n), b(n, n), c(n, n)
  do j = 1, n  ! remark: loop-unswitching:
    do i = 1, n
      do k = 1, n
        c(i, j) = c(i, j) + a(i, k)*b(k, j)
      end do
    end do
  end do
end subroutine

! The test for enough trips moves with j.
subroutine spared(a, b, c, n)
  real :: a(n, n), b(n, n), c(n, n)
  do j = 1, n  ! no-remark: loop-unswitching:
    do i = j, n
      do k = 1, n
        c(i, j) = c(i, j) + a(i, k)*b(k, j)
      end do
    end do
  end do
end subroutine
