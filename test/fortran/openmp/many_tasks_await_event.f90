! flags: -fopenmp
! native: valgrind runs one thread at a time, and libomp waits for tasks by spinning
! None of the small tasks may be run at once: their maker fulfils the event only afterwards.
program many_tasks_await_event
  use omp_lib
  implicit none
  integer(omp_event_handle_kind) :: event
  integer :: gate, idle, spare, total, started, seen, i
  total = 0
  spare = 0
  started = 0
  idle = 0
  !$omp parallel num_threads(2)
  !$omp single
  !$omp task detach(event) depend(out: gate)
  gate = 2
  !$omp atomic write
  started = 1
  !$omp end task
  do i = 0, 200
    do while (i == 200)
      !$omp atomic read
      seen = started
      if (seen == 1) exit
      !$omp taskyield
    end do
    call add(merge(1, 0, i == 200))
    if (i == 199) then
      !$omp taskwait depend(in: spare)
    end if
  end do
  call omp_fulfill_event(event)
  !$omp end single
  !$omp end parallel
  if (total /= 2) error stop 1
contains
  subroutine add(gated)
    integer, intent(in) :: gated
    if (gated == 1) then
      call make(gate, total)
    else
      call make(idle, spare)
    end if
  end subroutine

  subroutine make(from, to)
    integer :: from, to
    !$omp task depend(in: from) depend(inout: to) shared(from, to)
    to = from
    !$omp end task
  end subroutine
end program
