! flags: -fopenmp
! native: valgrind runs one thread at a time, and TASKWAIT waits by spinning
! So many dependent tasks that some are run at once and others deferred; the order must hold across both.
program many_small_tasks
  use omp_lib
  implicit none
  integer :: chained(0:7), serial(0:7), k, i
  chained = 1
  serial = 1
  !$omp parallel num_threads(2)
  !$omp single
  do k = 1, 400
    do i = 1, 7
      !$omp task depend(in: chained(i - 1)) depend(inout: chained(i))
      if (.not. omp_in_explicit_task()) error stop 1
      chained(i) = mod(31*chained(i) + chained(i - 1) + k, 10007)
      !$omp end task
      serial(i) = mod(31*serial(i) + serial(i - 1) + k, 10007)
    end do
    !$omp task depend(in: chained(7)) depend(out: chained(0))
    chained(0) = chained(7)
    !$omp end task
    serial(0) = serial(7)
    if (mod(k, 50) == 0) then
      !$omp taskwait
    end if
  end do
  !$omp end single
  !$omp end parallel
  if (any(chained /= serial)) error stop 2
end program
