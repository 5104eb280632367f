! flags: -fopenmp
! env: OMP_CANCELLATION=true
! A thread that leaves a cancelled region ends each construct on its way, and frees what they hold.
program cancelled_scopes
  use omp_lib
  implicit none
  integer, allocatable :: work(:)
  integer :: total, round, late
  allocate (work(100))
  late = 0
  do round = 1, 20
    total = 0
    !$omp parallel num_threads(3) firstprivate(work) reduction(+: late)
    !$omp cancel parallel if(omp_get_thread_num() == 0)
    !$omp taskgroup
    !$omp scope private(work) reduction(task, +: total)
    block
      integer, allocatable :: more(:)
      more = [1, 2, 3]
      !$omp task in_reduction(+: total) firstprivate(more)
      total = total + size(more)
      !$omp end task
      !$omp barrier
      late = late + 1
    end block
    !$omp end taskgroup
    late = late + 1
    !$omp end parallel
  end do
  if (late /= 0) error stop 1
  deallocate (work)
end program
