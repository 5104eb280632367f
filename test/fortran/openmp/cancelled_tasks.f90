! flags: -fopenmp
! env: OMP_CANCELLATION=true
! Tasks that never start still end their private copies.
module counted
  implicit none
  integer :: ended = 0
  type box
    integer, allocatable :: values(:)
  contains
    final :: count_end
  end type
contains
  subroutine count_end(b)
    type(box), intent(inout) :: b
    if (.not. allocated(b%values)) return
    !$omp atomic
    ended = ended + 1
  end subroutine
end module

program cancelled_tasks
  use counted
  implicit none
  type(box) :: b
  integer :: i

  b%values = [1, 2, 3]
  !$omp parallel num_threads(2)
  !$omp single
  !$omp taskgroup
  !$omp task
  !$omp cancel taskgroup
  !$omp end task
  !$omp taskwait
  do i = 1, 20
    !$omp task firstprivate(b) if(i > 5)
    error stop 1
    !$omp end task
  end do
  !$omp taskloop firstprivate(b) num_tasks(4) nogroup
  do i = 1, 8
    error stop 2
  end do
  !$omp end taskgroup
  !$omp end single
  !$omp end parallel
  if (ended /= 24) error stop 3
end program
