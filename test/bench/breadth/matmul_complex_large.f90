! Measures MATMUL of COMPLEX(8) and COMPLEX(4) matrices of order 150.
program matmul_complex_large
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 45
  complex(dp), allocatable :: a(:,:), c(:,:)
  complex, allocatable :: p(:,:), q(:,:)
  real(dp) :: s
  integer :: r, i
  a = reshape([(cmplx(mod(i, 7), mod(i, 5) - 2, dp), i = 1, 22500)], [150, 150])
  p = cmplx(a)
  s = 0
  do r = 1, nrep
    a(mod(r, 150) + 1, 3) = mod(r, 10)
    c = matmul(a, a)
    q = matmul(p, p)
    s = s + real(c(mod(r, 150) + 1, 2)) + aimag(q(3, mod(r, 150) + 1))
  end do
  print '(es16.8)', s
end program
