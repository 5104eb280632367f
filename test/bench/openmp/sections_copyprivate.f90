! Measures SECTIONS, and SINGLE with COPYPRIVATE.
program main
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 120000
  real(dp) :: step, a, b, c
  integer :: r
  a = 0
  b = 0
  c = 0
  !$omp parallel private(r, step)
  do r = 1, nrep
    !$omp single
    step = 1/real(r, dp)
    !$omp end single copyprivate(step)
    !$omp sections
    a = a + step
    !$omp section
    b = b + sqrt(step)
    !$omp section
    c = c + step**2
    !$omp end sections
  end do
  !$omp end parallel
  print '(3es16.8)', a, b, c
end program
