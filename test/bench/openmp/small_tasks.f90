! Measures many short independent tasks from one thread, and TASKLOOP.
program main
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 1200, n = 512
  real(dp) :: a(16,n)
  integer :: r, j
  a = 0
  !$omp parallel
  !$omp single
  do r = 1, nrep
    do j = 1, n
      !$omp task firstprivate(j)
      a(:,j) = sqrt(a(:,j) + j)
      !$omp end task
    end do
    !$omp taskwait
    !$omp taskloop grainsize(8)
    do j = 1, n
      a(:,j) = a(:,j) + 1
    end do
  end do
  !$omp end single
  !$omp end parallel
  print '(es16.8)', sum(a)
end program
