! flags: -fopenmp
! env: OMP_NUM_THREADS=3
program tasks
  use omp_lib
  implicit none
  integer :: result, chain, seen(6), i, last, total
  character(:), allocatable :: word

  !$omp parallel private(word)
  !$omp single
  result = fibonacci(12)

  ! Each task has the value that the variable had when it was made.
  !$omp taskgroup
  do i = 1, 6
    word = repeat('x', i)
    !$omp task untied mergeable priority(1)
    seen(i) = len(word)
    !$omp end task
  end do
  !$omp end taskgroup
  if (any(seen /= [1, 2, 3, 4, 5, 6])) error stop 1

  !$omp task depend(out: chain)
  chain = 1
  !$omp end task
  do i = 1, 5
    !$omp task depend(inout: chain) firstprivate(i) private(word)
    chain = 2*chain + i
    !$omp end task
  end do
  !$omp task depend(in: chain) depend(out: seen(1:2)) if(.false.) final(.true.) default(shared)
  seen(1) = merge(chain, 0, omp_in_final())
  !$omp end task
  if (seen(1) /= 89) error stop 2

  total = 0
  !$omp taskloop grainsize(2) lastprivate(last) reduction(+:total)
  do i = 1, 6
    seen(i) = -i
    last = i
    total = total + i
  end do
  if (last /= 6 .or. total /= 21) error stop 3
  !$omp taskloop simd num_tasks(4) nogroup
  do i = 6, 1, -1
    seen(i) = 2*seen(i)
  end do
  !$omp taskwait
  !$omp end single
  !$omp end parallel
  if (result /= 144 .or. sum(seen) /= -42) error stop 4
contains
  recursive integer function fibonacci(n) result(f)
    integer :: n, one, other, scratch(n + 1)
    f = n
    if (n < 2) return
    scratch = n
    !$omp task shared(one)
    one = fibonacci(scratch(n) - 1)
    !$omp end task
    !$omp task shared(other) final(n < 5)
    other = fibonacci(n - 2)
    !$omp end task
    scratch = 0
    !$omp taskwait
    f = one + other
  end function
end program
