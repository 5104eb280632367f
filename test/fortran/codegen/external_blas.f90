! processor: x86_64
! flags: -fexternal-blas -lblas
! Every layout gives the product, whether the BLAS can take it or not.
program external_blas
  implicit none
  integer :: whole(90, 70), i, j
  real(8) :: d(90, 70)
  real :: s(90, 70)
  complex :: c(90, 70)
  complex(8) :: z(90, 70)

  whole = reshape([((mod(7*i + 3*j*j, 11) - 5, i = 1, 90), j = 1, 70)], shape(whole))
  d = whole
  s = whole
  c = whole*(1, 1)
  z = c
  if (any(matmul(d(:50, :40), d(:40, :)) /= matmul(whole(:50, :40), whole(:40, :)))) stop 1
  if (any(matmul(transpose(s), s) /= matmul(transpose(whole), whole))) stop 2
  if (any(matmul(c, transpose(c(:33, :))) /= (0, 2)*matmul(whole, transpose(whole(:33, :))))) stop 3
  if (any(matmul(z(:, ::2), z(:35, :)) /= (0, 2)*matmul(whole(:, ::2), whole(:35, :)))) stop 4
  if (any(matmul(d(::2, :), d(:70, :)) /= matmul(whole(::2, :), whole(:70, :)))) stop 5
  if (any(matmul(d(:, 70:1:-1), d(:70, :)) /= matmul(whole(:, 70:1:-1), whole(:70, :)))) stop 6
  if (any(matmul(d, s(:70, :)) /= matmul(whole, whole(:70, :)))) stop 7
end program
