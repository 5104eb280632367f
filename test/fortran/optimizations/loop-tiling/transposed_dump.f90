! flags: -fenable=loop-tiling,outer-loop-vectorization
! action: compile
! dump: loop-tiling
subroutine dots(a, b, c, n)
  real :: a(n, n), b(n, n), c(n, n)
  do j = 1, n
    do i = 1, n
      do k = 1, n
        c(i, j) = c(i, j) + a(k, i)*b(k, j)
      end do
    end do
  end do
end subroutine
