! flags: -fopenmp
! env: OMP_NUM_THREADS=3 OMP_CANCELLATION=true
! native: valgrind runs one thread at a time, and this waits by spinning
program cancellation
  implicit none
  integer :: i
  logical :: stays

  stays = .true.
  !$omp parallel
  !$omp do
  do i = 1, 3
    !$omp cancel do if(i == 2)
    do while (stays)
      !$omp cancellation point do
    end do
  end do
  !$omp sections
  !$omp cancel sections
  error stop 1
  !$omp end sections
  !$omp single
  !$omp taskgroup
  !$omp task
  !$omp cancel taskgroup
  error stop 2
  !$omp end task
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel

  !$omp parallel private(i)
  i = 0
  !$omp master
  i = 1
  !$omp end master
  !$omp cancel parallel if(i == 1)
  !$omp barrier
  error stop 3
  !$omp end parallel
end program
