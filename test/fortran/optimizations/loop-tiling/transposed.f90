! flags: -O3 -Minfo=loop-tiling
! Totals down the columns of two matrices, whose tiles are transposed.
program transposed
  implicit none
  integer :: n
  do n = 0, 18, 3
    call check(n, 5, 7)
    call check(19, n, 4)
    call check(19, 5, n)
  end do
  call check(37, 1201, 5)
contains
  subroutine check(n, inner, m)
    integer :: n, inner, m, i
    real(8) :: a(0:inner + 1, n), b(inner, m), c(n, m)
    real :: weight(inner, n)
    a = reshape([(mod(i, 7), i = 1, size(a))], shape(a))
    b = reshape([(mod(i, 5), i = 1, size(b))], shape(b))
    weight = reshape([(mod(i, 3), i = 1, size(weight))], shape(weight))
    call multiply(a, weight, b, c, n, inner, m)
    if (any(c /= matmul(transpose(weight*a(2:, :) + a(:inner - 1, :)), b))) error stop 1
  end subroutine

  subroutine multiply(a, weight, b, c, n, inner, m)
    integer :: n, inner, m, i, j, k
    real(8) :: a(0:inner + 1, n), b(inner, m), c(n, m), total
    real :: weight(inner, n)
    do j = 1, m  ! remark: loop-tiling:
      do i = 1, n
        total = 0
        do k = 1, inner
          total = total + (weight(k, i)*a(k + 1, i) + a(k - 1, i))*b(k, j)
        end do
        c(i, j) = total
      end do
    end do
  end subroutine
end program
