! flags: -O3 -march=native -fopenmp
! processor: x86_64
! native: valgrind lacks the newest vector instructions
! Loops that claim independent trips, and yet pass values through memory.
module scratch_space
  implicit none
  real :: shared_scalar
contains
  subroutine through_scratch(n, slot, work, x, y)
    integer, intent(in) :: n, slot(n)
    real :: work(*), x(n), y(n)
    integer :: i
    do concurrent (i = 1:n)
      work(slot(i)) = x(i)
      work(3 - slot(i)) = -x(i)
      y(i) = work(1)
    end do
  end subroutine

  subroutine through_pointers(n, slot, p, q, y)
    integer, intent(in) :: n, slot(n)
    real, pointer, contiguous :: p(:), q(:)
    real :: y(n)
    integer :: i
    do concurrent (i = 1:n)
      p(slot(i)) = i
      y(i) = q(slot(i))
    end do
  end subroutine

  subroutine count_slots(n, slot, counts)
    integer, intent(in) :: n, slot(n)
    integer :: counts(2), i
    !$omp simd reduction(+:counts)
    do i = 1, n
      counts(slot(i)) = counts(slot(i)) + 1
    end do
  end subroutine

  subroutine count_in_order(n, slot, counts)
    integer, intent(in) :: n, slot(n)
    integer :: counts(*), i
    !$omp simd
    do i = 1, n
      !$omp ordered simd
      counts(slot(i)) = counts(slot(i)) + 1
      !$omp end ordered
    end do
  end subroutine

  subroutine look_back(n, distance, x)
    integer, intent(in) :: n, distance
    real :: x(n)
    integer :: i
    !$omp simd safelen(2)
    do i = distance + 1, n
      x(i) = x(i - distance) + 1
    end do
  end subroutine

  subroutine permute(n, order, x, y)
    integer, intent(in) :: n, order(n)
    real :: x(n), y(n)
    integer :: i
    !dir$ ivdep
    do i = 1, n
      shared_scalar = 2*x(i)
      y(order(i)) = y(order(i)) + shared_scalar
    end do
  end subroutine
end module

program independent_trips
  use scratch_space
  implicit none
  integer, volatile :: size_unknown = 200
  integer :: n, i, slot(200), counts(2)
  real :: x(200), y(200)
  real, target :: work(2)
  real, pointer, contiguous :: p(:), q(:)

  n = size_unknown
  slot = [(1 + mod(i, 2), i = 1, n)]
  x = [(i, i = 1, n)]
  call through_scratch(n, slot, work, x, y)
  if (any(y /= merge(x, -x, slot == 1))) error stop 1
  p => work
  q => work
  call through_pointers(n, slot, p, q, y)
  if (any(y /= x)) error stop 2
  counts = 0
  call count_slots(n, slot, counts)
  call count_in_order(n, slot, counts)
  if (any(counts /= n)) error stop 3
  y = 0
  call look_back(n, n/100, y)
  if (y(n) /= n/2 - 1) error stop 4
  y = 1
  call permute(n, [(i, i = n, 1, -1)], x, y)
  if (any(y /= 1 + 2*x(n:1:-1)) .or. shared_scalar /= 2*n) error stop 5
end program
