! flags: -fopenmp
program task_reductions
  implicit none
  type bag
    integer, allocatable :: items(:)
  end type
  !$omp declare reduction(gather : bag : omp_out%items = [omp_out%items, omp_in%items]) &
  !$omp& initializer(omp_priv = bag([integer ::]))
  integer :: i, total, table(6)
  type(bag) :: all

  total = 5
  table = 1
  all = bag([100])
  !$omp parallel num_threads(3)
  !$omp single
  !$omp taskgroup task_reduction(+: total) task_reduction(*: table(::2)) task_reduction(gather: all)
  do i = 1, 4
    !$omp task in_reduction(*: table(::2)) in_reduction(gather: all)
    table(::2) = 2*table(::2)
    all%items = [all%items, i]
    !$omp end task
  end do
  call leaves(5, total)
  !$omp taskloop in_reduction(+: total) num_tasks(strict: 3) nogroup
  do i = 1, 10
    total = total + i
  end do
  !$omp target in_reduction(+: total) nowait
  total = total + 1000
  !$omp end target
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  if (total /= 5 + 32 + 55 + 1000 .or. any(table /= [16, 1, 16, 1, 16, 1])) error stop 1
  if (size(all%items) /= 5 .or. sum(all%items) /= 110) error stop 2
  deallocate (all%items)

  total = 0
  !$omp parallel num_threads(3) reduction(task, +: total)
  total = total + 1
  call leaves(3, total)
  !$omp end parallel
  if (total /= 27) error stop 3

  !$omp parallel do num_threads(2) reduction(task, +: total)
  do i = 1, 5
    !$omp task in_reduction(+: total)
    total = total + i
    !$omp end task
  end do
  if (total /= 42) error stop 4

  !$omp parallel master taskloop num_threads(2) reduction(+: total)
  do i = 1, 4
    call leaves(1, total)
  end do
  if (total /= 50) error stop 5
contains
  ! A task may end before those that it has made.
  recursive subroutine leaves(depth, count)
    integer :: depth, count, side
    if (depth == 0) count = count + 1
    do side = 1, merge(2, 0, depth > 0)
      !$omp task in_reduction(+: count) firstprivate(depth)
      call leaves(depth - 1, count)
      !$omp end task
    end do
  end subroutine
end program
