! flags: -O3 -Minfo=loop-tiling
! A transposed tile has only the rows that one loop reads. The same words may name others.
program transposed_in_part
  implicit none
  integer, parameter :: n = 40, m = 25, l = 19
  real(8) :: a(n, l), b(m, n), c(l, n), expected(l, n)
  integer :: i
  a = reshape([(mod(i*i, 11), i = 1, size(a))], shape(a))
  b = reshape([(mod(i, 5), i = 1, size(b))], shape(b))
  expected = matmul(transpose(a(:m, :)), b)
  call longer_loop(a, b, c, n, m, l)
  if (any(c /= expected + spread(sum(a, 1), 2, n))) error stop 1
  call moved_subscript(a, b, c, n, m, l)
  if (any(c /= expected + spread(sum(a(3:m + 2, :), 1), 2, n))) error stop 2
contains
  subroutine longer_loop(a, b, c, n, m, l)
    integer :: n, m, l, i, j, k
    real(8) :: a(n, l), b(m, n), c(l, n), total
    do i = 1, n  ! remark: loop-tiling:
      do j = 1, l
        total = 0
        do k = 1, m
          total = total + a(k, j)*b(k, i)
        end do
        do k = 1, n
          total = total + a(k, j)
        end do
        c(j, i) = total
      end do
    end do
  end subroutine

  subroutine moved_subscript(a, b, c, n, m, l)
    integer :: n, m, l, i, j, k, row
    real(8) :: a(n, l), b(m, n), c(l, n), total
    do i = 1, n  ! remark: loop-tiling:
      do j = 1, l
        total = 0
        do k = 1, m
          row = k
          total = total + a(row, j)*b(k, i)
          row = k + 2
          total = total + a(row, j)
        end do
        c(j, i) = total
      end do
    end do
  end subroutine
end program
