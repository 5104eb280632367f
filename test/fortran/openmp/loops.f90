! flags: -fopenmp
! env: OMP_NUM_THREADS=3 OMP_SCHEDULE=dynamic,2
program loops
  use omp_lib
  implicit none
  integer :: owner(10), m(4, 5), i, j, k, last, next, grid(0:6, 0:6)
  real :: x(8)

  !$omp parallel do schedule(static)
  do i = 1, 10
    owner(i) = omp_get_thread_num()
  end do
  if (any(owner /= [0, 0, 0, 0, 1, 1, 1, 2, 2, 2])) error stop 1
  !$omp parallel do schedule(static, 2) lastprivate(i)
  do i = 10, 1, -1
    owner(i) = omp_get_thread_num()
  end do
  if (any(owner(10:1:-1) /= [0, 0, 1, 1, 2, 2, 0, 0, 1, 1]) .or. i /= 0) error stop 2

  owner = 0
  last = 100
  !$omp parallel
  !$omp do schedule(dynamic, 3) firstprivate(last) lastprivate(last)
  do i = 1, 10
    owner(i) = owner(i) + 1
    last = max(last, 100 + i)
  end do
  !$omp do schedule(guided)
  do i = 1, 10
    if (i > 10) cycle
    owner(i) = owner(i) + 1
  end do
  !$omp do schedule(runtime)
  do i = 1, 10
    owner(i) = owner(i) + 1
  end do
  call orphan
  !$omp do schedule(auto)
  do i = 5, 1
    error stop 3
  end do
  !$omp end do nowait
  !$omp end parallel
  if (any(owner /= 4) .or. last /= 110) error stop 4

  m = 0
  k = 5
  !$omp parallel do collapse(2) schedule(static, 3) lastprivate(i, j) linear(k:2)
  do j = 5, 1, -2
    do i = 1, 4
      m(i, j) = k
      k = k + 2
    end do
  end do
  if (m(1, 5) /= 5 .or. m(2, 3) /= 15 .or. m(4, 1) /= 27 .or. any(m(:, 2) /= 0)) error stop 5
  if (i /= 5 .or. j /= -1 .or. k /= 29) error stop 6

  next = 0
  !$omp parallel do ordered schedule(dynamic)
  do i = 1, 20
    if (mod(i, 2) == 1) cycle
    !$omp ordered threads
    if (i /= next + 2) error stop 7
    next = i
    !$omp end ordered
  end do

  grid = 1
  !$omp parallel do ordered(2) schedule(static, 1)
  do j = 1, 6
    do i = 1, 6
      !$omp ordered depend(sink: j - 1, i) depend(sink: j, i - 1)
      grid(i, j) = grid(i - 1, j) + grid(i, j - 1)
      !$omp ordered depend(source)
    end do
  end do
  if (grid(6, 6) /= 924) error stop 8

  k = 0
  !$omp simd safelen(8) simdlen(4) private(j) reduction(+:k)
  do i = 1, 8
    j = 2*i
    x(i) = j
    k = k + j
  end do
  if (k /= 72 .or. i /= 9 .or. j /= -1) error stop 9
  !$omp parallel do simd schedule(simd: static)
  do i = 1, 8
    x(i) = half(x(i))
  end do
  !$omp parallel workshare
  x = x + 1
  where (x > 5) x = 0
  !$omp end parallel workshare
  if (sum(x) /= 14) error stop 10

  !$omp parallel sections lastprivate(k) private(j)
  owner(1) = 7
  k = 1
  !$omp section
  j = 8
  owner(2) = j
  !$omp section
  k = 3
  !$omp end parallel sections
  if (any(owner(1:2) /= [7, 8]) .or. k /= 3) error stop 11
contains
  subroutine orphan
    integer :: n
    !$omp do
    do n = 1, 10
      owner(n) = owner(n) + 1
    end do
  end subroutine

  pure real function half(value)
    real, intent(in) :: value
    !$omp declare simd(half) notinbranch
    half = value/2
  end function
end program
