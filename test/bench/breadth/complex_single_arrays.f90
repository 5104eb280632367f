! Measures products, DOT_PRODUCT, SUM and ABS of COMPLEX(4) arrays.
program complex_single_arrays
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 16000
  complex, allocatable :: a(:), b(:), c(:)
  real(dp) :: s
  integer :: r, i
  a = [(cmplx(mod(i, 3), mod(i, 5) - 2), i = 1, 1500)]
  b = conjg(a) + 1
  s = 0
  do r = 1, nrep
    a(mod(r, 1500) + 1) = mod(r, 4)
    c = a*conjg(b) + (0.0, 1.0)*a
    s = s + real(dot_product(a, b)) + aimag(sum(c)) + maxval(abs(c))
  end do
  print '(es14.6)', s
end program
