! flags: -fopenmp
! env: OMP_NUM_THREADS=3 OMP_CANCELLATION=true OMP_WAIT_POLICY=passive
! A cancellation must leave nothing behind for the constructs that follow it.
program cancellation_repeated
  use omp_lib
  implicit none
  integer, parameter :: rounds = 200, n = 30
  integer :: round, i, total, chosen

  total = 0
  !$omp parallel private(round)
  do round = 1, rounds
    !$omp do schedule(dynamic)
    do i = 1, n
      !$omp cancel do if(i == 2)
    end do
    !$omp sections
    !$omp cancel sections
    !$omp end sections
    call search(1)
    call search(0)
    !$omp do schedule(guided) reduction(+:total)
    do i = 1, n
      !$omp cancellation point do
      total = total + 1
    end do
  end do
  !$omp end parallel
  if (total /= rounds*n) error stop 1

  do round = 1, rounds
    !$omp parallel private(chosen)
    !$omp cancel parallel if(omp_get_thread_num() == mod(round, 3))
    !$omp do schedule(dynamic)
    do i = 1, n
      !$omp cancel do
    end do
    error stop 2
    !$omp end parallel

    !$omp parallel private(chosen)
    !$omp cancel parallel if(omp_get_thread_num() == mod(round, 3))
    !$omp single
    chosen = round
    !$omp end single copyprivate(chosen)
    error stop 3
    !$omp end parallel

    total = 0
    !$omp parallel do schedule(dynamic) reduction(+:total)
    do i = 1, n
      total = total + 1
    end do
    if (total /= n) error stop 4
  end do
contains
  subroutine search(wanted)
    integer, intent(in) :: wanted
    integer :: j
    integer, save :: seen
    !$omp single
    seen = 0
    !$omp end single
    !$omp do schedule(dynamic, 2)
    do j = 1, n
      !$omp cancel do if(j == wanted)
      !$omp atomic
      seen = seen + 1
    end do
    if ((seen == n) .neqv. (wanted == 0)) error stop 5
    !$omp barrier
  end subroutine
end program
