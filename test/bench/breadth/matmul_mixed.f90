! Measures MATMUL of logical matrices, of INTEGER(8) ones, and of a real and a complex one.
program matmul_mixed
  implicit none
  integer, parameter :: dp = kind(1.0d0), i8 = selected_int_kind(18), nrep = 350
  logical :: edge(64,64), reach(64,64)
  integer(i8) :: k(64,64), paths(64,64)
  real(dp) :: a(64,64), s
  complex(dp) :: z(64,64), w(64,64)
  integer :: r, i
  k = reshape([(mod(i*i, 13), i = 1, 4096)], [64, 64])
  s = 0
  do r = 1, nrep
    k(mod(r, 64) + 1, 5) = mod(r, 13)
    edge = k == 1
    a = k
    z = cmplx(a, 1, dp)
    reach = matmul(edge, edge)
    paths = matmul(k, k)
    w = matmul(a, z)
    s = s + count(reach) + paths(mod(r, 64) + 1, 3) + real(w(7, mod(r, 64) + 1))
  end do
  print '(es16.8)', s
end program
