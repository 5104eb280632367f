! Products of every shape that has a kernel, with whole numbers so that all are exact.
program matmul_kernels
  implicit none
  integer, parameter :: sizes(3, 9) = reshape([37, 19, 11, 70, 300, 7, 3, 301, 3, 261, 9, 2, 1, 83, 29, &
                                               2, 40, 41, 530, 3, 3, 45, 67, 1, 500, 1, 5], [3, 9])
  complex(8), allocatable :: a(:,:), b(:,:), at(:,:), wide(:,:), c(:,:)
  real(8), allocatable :: r(:,:)
  integer :: i, j, n
  do n = 1, size(sizes, 2)
    a = filled(sizes(1, n), sizes(2, n))
    b = filled(sizes(2, n), sizes(3, n)) + 1
    at = transpose(a)
    wide = filled(2*size(a, 1), size(a, 2))
    wide(size(wide, 1):1:-2, :) = a
    c = reshape([((sum(a(i,:)*b(:,j)), i = 1, size(a, 1)), j = 1, size(b, 2))], sizes([1, 3], n))
    r = reshape([((sum(a(i,:)%re*b(:,j)%re), i = 1, size(a, 1)), j = 1, size(b, 2))], shape(c))
    if (any(matmul(a, b) /= c) .or. any(matmul(cmplx(a), cmplx(b)) /= c)) error stop 1
    if (any(matmul(transpose(at), b) /= c)) error stop 2
    if (any(matmul(wide(size(wide, 1):1:-2, :), cmplx(b)) /= c)) error stop 3
    if (any(matmul(a, b(:,1)) /= c(:,1)) .or. any(matmul(cmplx(a), cmplx(b(:,1))) /= c(:,1))) error stop 4
    if (any(matmul(b(:,1), at) /= c(:,1)) .or. any(matmul(cmplx(b(:,1)), cmplx(at)) /= c(:,1))) error stop 5
    if (any(matmul(a(1,:), b) /= c(1,:))) error stop 6
    if (any(matmul(a%re, b%re) /= r) .or. any(matmul(sngl(a%re), sngl(b%re)) /= r)) error stop 7
    if (any(matmul(int(a), int(b)) /= r) .or. any(matmul(int(a, 8), int(b, 2)) /= r)) error stop 8
    if (any(matmul(int(a), real(b)) /= r) .or. any(real(matmul(real(a), b)) /= r)) error stop 9
    if (any(matmul(real(a), real(b(:,1))) /= r(:,1)) .or. any(matmul(int(b(:,1)), int(at)) /= r(:,1))) error stop 10
  end do
contains
  function filled(rows, columns)
    integer, intent(in) :: rows, columns
    complex(8) :: filled(rows, columns)
    integer :: k
    filled = reshape([(cmplx(mod(k*k, 11) - 5, mod(3*k, 7) - 2), k = 1, rows*columns)], [rows, columns])
  end function
end program
