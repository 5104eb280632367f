! flags: -fopenmp -fenable=direct-tasks -Minfo=direct-tasks
! env: OMP_NUM_THREADS=2
program results
  use omp_lib
  implicit none
  integer :: squares(1000), i, paths, threads
  integer, allocatable :: copied(:)
  logical :: was_final
  copied = [1, 2]
  !$omp parallel
  !$omp single
  do i = 1, size(squares)
    !$omp task firstprivate(i, copied) if(mod(i, 7) /= 0)  ! remark: direct-tasks:
    copied = [copied, i*i]
    squares(i) = copied(3)
    !$omp end task
  end do
  call count_paths(12, paths)
  ! These can tell that they are tasks.
  threads = omp_get_max_threads()
  !$omp task if(.false.) final(.true.) shared(was_final)
  was_final = omp_in_final()
  !$omp end task
  !$omp task if(.false.)
  call omp_set_num_threads(threads + 1)
  !$omp end task
  if (.not. was_final .or. omp_get_max_threads() /= threads) error stop 1
  !$omp end single
  !$omp end parallel
  if (any(squares /= [(i*i, i = 1, size(squares))]) .or. size(copied) /= 2) error stop 2
  if (paths /= 233) error stop 3
contains
  recursive subroutine count_paths(n, paths)
    integer, intent(in) :: n
    integer, intent(out) :: paths
    integer :: left, right
    paths = 1
    if (n < 2) return
    !$omp task shared(left) final(n < 8)  ! remark: direct-tasks:
    call count_paths(n - 1, left)
    !$omp end task
    !$omp task shared(right) final(n < 8)
    call count_paths(n - 2, right)
    !$omp end task
    !$omp taskwait
    paths = left + right
  end subroutine
end program
