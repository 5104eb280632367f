! flags: -fenable=loop-interchange,extreme-reduction,small-storage
! Loop passes add no arrays to the frame of a procedure that calls itself, with the keyword or not.
module descent
  implicit none
contains
  recursive subroutine row_totals(a, totals, n, m, depth)
    integer :: n, m, depth, j, k
    real(8) :: a(n, m), totals(n), plain, squares
    do j = 1, n
      plain = 0
      squares = 0
      do k = 1, m
        plain = plain + a(j, k)
        squares = squares + a(j, k)**2
      end do
      totals(j) = plain*squares
    end do
    if (depth > 0) call row_totals(a, totals, n, m, depth - 1)
    totals(1) = totals(1) + 1
  end

  subroutine extremes(a, n, high, low, depth)
    integer :: n, depth, i
    real(8) :: a(n), high, low
    do i = 1, n
      high = max(high, a(i))
      low = min(low, a(i))
    end do
    if (depth > 0) call extremes(a, n, high, low, depth - 1)
    high = high + 1
  end
end

program deep_recursion
  use descent
  implicit none
  integer, parameter :: depth = 5000
  integer, volatile :: n = 16, m = 9
  real(8) :: a(16, 9) = 2, totals(16), high = 0, low = 9
  call row_totals(a, totals, n, m, depth)
  if (totals(1) /= 18*36 + depth + 1 .or. any(totals(2:) /= 18*36)) error stop 1
  call extremes(a, n*m, high, low, depth)
  if (high /= 2 + depth + 1 .or. low /= 2) error stop 2
end
