! MATMUL at sizes around those of the kernel's tiles and blocks, with strides and TRANSPOSE.
program large_matmul
  implicit none
  integer, parameter :: sizes(3, 8) = reshape([7, 30, 30, 8, 64, 3, 16, 16, 6, 17, 9, 13, 33, 257, 7, &
                                               130, 20, 5, 259, 300, 4, 40, 0, 9], [3, 8])
  integer :: k
  do k = 1, size(sizes, 2)
    call check(sizes(1, k), sizes(2, k), sizes(3, k))
  end do
contains
  subroutine check(m, l, n)
    integer, intent(in) :: m, l, n
    integer :: a(m, l), b(l, n), c(m, n), i, j
    real(8) :: x(m, l), y(l, n), xt(l, m), yt(n, l)
    a = reshape([(mod(7*i, 11) - 5, i = 1, m*l)], shape(a))
    b = reshape([(mod(5*i, 13) - 6, i = 1, l*n)], shape(b))
    do j = 1, n
      do i = 1, m
        c(i, j) = sum(a(i, :)*b(:, j))
      end do
    end do
    x = a
    y = b
    xt = transpose(a)
    yt = transpose(b)
    if (any(matmul(x, y) /= c)) error stop 1
    if (any(matmul(real(a), real(b)) /= c)) error stop 2
    if (any(matmul(real(a), y) /= c)) error stop 3
    if (any(matmul(transpose(xt), transpose(yt)) /= c)) error stop 4
    if (any(matmul(x(m:1:-1, :), y(:, ::2)) /= c(m:1:-1, ::2))) error stop 5
    if (any(matmul(transpose(xt), y(:, 2)) /= c(:, 2))) error stop 6
    if (any(matmul(x(2, :), transpose(yt)) /= c(2, :))) error stop 7
  end subroutine
end program
