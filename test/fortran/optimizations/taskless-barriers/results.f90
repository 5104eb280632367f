! flags: -fopenmp -fenable=taskless-barriers -Minfo=taskless-barriers
! sources: support/elsewhere.f90
! Threads stay in step whether they spin or tire of it, and tasks from another file are still awaited.
program results
  use omp_lib
  use elsewhere
  implicit none
  integer, save :: steps(0:2), total = 0
  integer :: step, threads
  do threads = 1, 3
    !$omp parallel num_threads(threads) private(step)
    do step = 1, 30
      call record(step)
      !$omp barrier  ! remark: taskless-barriers:
      if (any(steps(:threads - 1) /= step)) error stop 1
      !$omp barrier
    end do
    !$omp end parallel
  end do

  !$omp parallel num_threads(2)
  call count_later(total)
  !$omp barrier  ! no-remark: taskless-barriers:
  if (total /= 2) error stop 2
  !$omp end parallel
contains
  subroutine record(step)
    integer, intent(in) :: step
    real(8) :: start
    start = omp_get_wtime()
    do while (mod(step, 7) == omp_get_thread_num() .and. omp_get_wtime() < start + 1d-4)
    end do
    steps(omp_get_thread_num()) = step
  end subroutine
end program
