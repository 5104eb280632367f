! Measures recursive tasks, with FINAL near the leaves.
module tree
  implicit none
contains
  recursive subroutine count_paths(n, paths)
    integer, intent(in) :: n
    integer, intent(out) :: paths
    integer :: left, right
    paths = 1
    if (n < 2) return
    !$omp task shared(left) final(n < 8)
    call count_paths(n - 1, left)
    !$omp end task
    !$omp task shared(right) final(n < 8)
    call count_paths(n - 2, right)
    !$omp end task
    !$omp taskwait
    paths = left + right
  end subroutine
end module

program main
  use tree
  implicit none
  integer, parameter :: nrep = 1600
  integer :: r, paths, total
  total = 0
  !$omp parallel
  !$omp single
  do r = 1, nrep
    call count_paths(15, paths)
    total = total + paths
  end do
  !$omp end single
  !$omp end parallel
  print '(i0)', total
end program
