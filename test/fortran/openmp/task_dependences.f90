! flags: -fopenmp
! Iterators, depend objects, OMP_ALL_MEMORY and DETACH.
program task_dependences
  use omp_lib
  implicit none
  integer :: cells(4, 3), i, j, total, x, y
  integer(omp_depend_kind) :: object
  integer(omp_event_handle_kind) :: event, inside
  logical :: is_fulfilled

  !$omp parallel num_threads(3)
  !$omp single
  do j = 1, 3
    do i = 1, 4
      !$omp task depend(out: cells(i, j)) affinity(cells(:, j))
      call dawdle
      cells(i, j) = i*j
      !$omp end task
    end do
  end do
  !$omp task depend(iterator(row = 1:4, integer(2) :: column = 3:1:-1), in: cells(row, column)) depend(out: total)
  total = sum(cells)
  !$omp end task
  !$omp taskwait depend(in: total)
  if (total /= 60) error stop 1

  !$omp depobj(object) depend(inout: x)
  !$omp task depend(depobj: object)
  call dawdle
  x = 1
  !$omp end task
  !$omp depobj(object) update(in)
  !$omp task depend(depobj: object) depend(inoutset: y)
  call dawdle
  y = x + 1
  !$omp end task
  !$omp depobj(object) destroy(object)
  !$omp taskwait depend(in: y) depend(out: total) nowait
  !$omp task depend(inout: omp_all_memory)
  total = x + y
  !$omp end task
  !$omp taskwait
  if (total /= 3) error stop 2

  is_fulfilled = .false.
  !$omp task detach(event) depend(out: x)
  inside = event
  !$omp end task
  !$omp task depend(in: x)
  if (.not. is_fulfilled .or. inside /= event) error stop 3
  !$omp end task
  call dawdle
  is_fulfilled = .true.
  call omp_fulfill_event(event)
  !$omp end single
  !$omp end parallel
contains
  subroutine dawdle
    real(8) :: start
    start = omp_get_wtime()
    do while (omp_get_wtime() < start + 0.002d0)
    end do
  end subroutine
end program
