! Measures MATMUL, SUM, MAXVAL, comparisons and conversions of REAL(16) arrays.
program quad_arrays
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 290
  integer, parameter :: qp = selected_real_kind(30)
  real(qp) :: a(24,24), c(24,24), s
  real(dp) :: d(24,24)
  integer :: r, i
  d = reshape([(1.0_dp/i, i = 1, 576)], [24, 24])
  s = 0
  do r = 1, nrep
    a = d + r
    c = matmul(a, a)
    s = s + sum(c)/maxval(abs(c)) + count(c > c(5,5))
    d(3,3) = real(c(1,1)/c(2,2), dp)
  end do
  print '(es16.8)', real(s, dp)
end program
