! A large matrix is transposed in tiles, which need not divide it.
program large_transpose
  implicit none
  integer, allocatable :: a(:,:), b(:,:)
  integer :: i, j
  a = reshape([((1000*i + j, i = 1, 301), j = 1, 333)], [301, 333])
  b = transpose(a)
  if (any([b] /= [((1000*i + j, j = 1, 333), i = 1, 301)])) error stop 1
  b(301:1:-1, :) = transpose(b(:301, :))
  if (any([b(:301, :)] /= [((1000*i + j, i = 301, 1, -1), j = 1, 301)])) error stop 2
end program
