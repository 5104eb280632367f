! Times DGETRF, and checks on a vector that its factors give back the matrix.
program time_dgetrf
  implicit none
  integer, parameter :: n = 700, repeats = 15
  real(8), allocatable :: a(:,:), factors(:,:), x(:), y(:)
  integer :: pivots(n), i, j, turn, info
  external dgetrf

  allocate (a(n,n))
  do j = 1, n
    do i = 1, n
      a(i,j) = mod(37*i*j + i*i, 1009)/1009d0 - 0.5d0
    end do
  end do

  do turn = 1, repeats
    factors = a
    call dgetrf(n, n, factors, n, pivots, info)
    if (info /= 0) error stop 'DGETRF failed'
  end do

  x = [(1d0/i, i = 1, n)]
  y = [(dot_product(factors(i,i:), x(i:)), i = 1, n)]
  do i = n, 1, -1
    y(i) = y(i) + dot_product(factors(i,:i-1), y(:i-1))
  end do
  do i = n, 1, -1
    if (pivots(i) /= i) y([i, pivots(i)]) = y([pivots(i), i])
  end do
  if (.not. norm2(matmul(a, x) - y) < 1d-10*norm2(y)) error stop 'the residual is too large'
  print '(a)', 'passed'
end program
