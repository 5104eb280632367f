! Times DGEMM with and without transposed operands, and checks each product on a vector.
program time_dgemm
  implicit none
  integer, parameter :: n = 400, repeats = 4
  real(8), allocatable :: a(:,:), b(:,:), c(:,:), x(:), y(:)
  integer :: i, j, turn
  character :: left, right
  external dgemm

  allocate (a(n,n), b(n,n), c(n,n))
  do j = 1, n
    do i = 1, n
      a(i,j) = mod(37*i*j + i, 1009)/1009d0 - 0.5d0
      b(i,j) = mod(53*i*j + j, 1013)/1013d0 - 0.5d0
    end do
  end do
  x = [(1d0/i, i = 1, n)]

  do turn = 1, 3*repeats
    left = merge('T', 'N', mod(turn, 3) == 1)
    right = merge('T', 'N', mod(turn, 3) == 2)
    call dgemm(left, right, n, n, n, 1d0, a, n, b, n, 0d0, c, n)
    y = merge(matmul(x, b), matmul(b, x), right == 'T')
    y = merge(matmul(y, a), matmul(a, y), left == 'T')
    if (.not. norm2(matmul(c, x) - y) < 1d-12*norm2(y)) error stop 'the residual is too large'
  end do
  print '(a)', 'passed'
end program
