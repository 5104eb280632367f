! Measures a wavefront with ORDERED(2) and DEPEND.
program main
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 1600, n = 64
  real(dp) :: a(0:n,0:n)
  integer :: r, i, j
  a = 1
  do r = 1, nrep
    !$omp parallel do ordered(2) schedule(static, 1)
    do j = 1, n
      do i = 1, n
        !$omp ordered depend(sink: j-1, i) depend(sink: j, i-1)
        a(i,j) = 0.25_dp*(a(i-1,j) + a(i,j-1)) + sqrt(a(i,j))
        !$omp ordered depend(source)
      end do
    end do
  end do
  print '(es16.8)', sum(a)
end program
