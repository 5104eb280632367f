! Measures SCHEDULE(GUIDED) and NOWAIT on short loops whose trips grow longer.
program main
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 40000, n = 96
  real(dp) :: a(n,n), x(n), y(n), z(n)
  integer :: r, i, j
  a = 0.25_dp
  x = [(real(mod(i, 4), dp), i = 1, n)]
  y = 0
  z = 0
  !$omp parallel private(r)
  do r = 1, nrep
    !$omp do schedule(guided)
    do j = 1, n
      y(j) = y(j) + dot_product(a(:j,j), x(:j))
    end do
    !$omp end do nowait
    !$omp do schedule(guided, 4)
    do j = 1, n
      z(j) = z(j) + dot_product(a(j:,j), x(j:))
    end do
  end do
  !$omp end parallel
  print '(2es16.8)', sum(y), sum(z)
end program
