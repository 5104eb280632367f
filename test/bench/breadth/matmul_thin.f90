! Measures MATMUL of a matrix and a vector, and of tall matrices with three columns.
program matmul_thin
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 4500
  real(dp), allocatable :: a(:,:), x(:), y(:), points(:,:), turned(:,:), moments(:,:)
  real(dp) :: s, turn(3,3)
  integer :: r, i
  a = reshape([(real(mod(i, 7), dp), i = 1, 40000)], [200, 200])
  points = reshape([(real(mod(i, 11), dp), i = 1, 6000)], [2000, 3])
  x = a(:,2)
  turn = a(:3,:3)
  s = 0
  do r = 1, nrep
    x(mod(r, 200) + 1) = mod(r, 10)
    turn(2,2) = mod(r, 3)
    y = matmul(a, x)
    turned = matmul(points, turn)
    moments = matmul(transpose(turned), points)
    s = s + y(mod(r, 200) + 1) + moments(2,3)
  end do
  print '(es16.8)', s
end program
