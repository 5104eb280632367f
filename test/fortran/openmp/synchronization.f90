! flags: -fopenmp
! native: valgrind runs one thread at a time, and this waits by spinning
! env: OMP_NUM_THREADS=4
program synchronization
  use omp_lib
  implicit none
  integer :: i, count, named, locked, tickets(400), next, mine, flag, once
  integer(1) :: small
  real :: sum
  complex(8) :: wide
  integer(omp_lock_kind) :: lock

  count = 0; named = 0; locked = 0; next = 0; sum = 0; wide = 0; small = 0; flag = 0; once = 0
  tickets = 0
  call omp_init_lock(lock)
  !$omp parallel private(mine)
  do i = 1, 100
    !$omp critical
    count = count + 1
    !$omp end critical
    !$omp critical (other) hint(omp_lock_hint_contended)
    named = named + 1
    !$omp end critical (other)
    call omp_set_lock(lock)
    locked = locked + 1
    call omp_unset_lock(lock)
    !$omp atomic capture
    next = next + 1
    mine = next
    !$omp end atomic
    tickets(mine) = tickets(mine) + 1
    !$omp atomic update seq_cst
    sum = 0.5d0 + sum
    !$omp atomic
    wide = wide - (0, 1)
    !$omp atomic
    small = max(small, int(i, 1))
  end do
  !$omp master
  once = once + 1
  !$omp flush
  !$omp atomic write
  flag = 7
  !$omp end master
  do
    !$omp atomic read
    mine = flag
    if (mine == 7) exit
    !$omp taskyield
  end do
  !$omp flush(once)
  if (once < 1) error stop 1
  !$omp barrier
  !$omp single
  !$omp atomic capture
  mine = flag
  flag = 9
  !$omp end atomic
  once = once + mine
  !$omp end single nowait
  !$omp masked filter(2)
  if (omp_get_thread_num() /= 2) error stop 2
  !$omp end masked
  !$omp end parallel
  call omp_destroy_lock(lock)
  if (any([count, named, locked] /= 400) .or. any(tickets /= 1)) error stop 3
  if (sum /= 200 .or. wide /= (0, -400) .or. small /= 100 .or. once /= 8 .or. flag /= 9) error stop 4
end program
