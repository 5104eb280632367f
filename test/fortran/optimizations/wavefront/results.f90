! flags: -fenable=wavefront -Minfo=wavefront -ffp-contract=off
! Each sweep gives the same for a whole matrix as for one line at a time.
module sweeps
  implicit none
contains
  subroutine nine_points(a, n, m, first, last, negatives)
    integer :: n, m, first, last, negatives, i, j
    real(8) :: a(n, m)
    i = -1
    do j = first, last  ! remark: wavefront:
      do i = 2, n - 1
        a(i, j) = (a(i + 1, j - 1) + a(i - 1, j + 1) + a(i, j - 1) - a(i + 1, j) + a(i - 1, j))/3
        negatives = negatives + merge(1, 0, a(i, j) < 0)
      end do
    end do
    if (j /= max(first, last + 1) .or. i /= merge(max(2, n), -1, first <= last)) error stop 1
  end subroutine

  subroutine blocks_backwards(v, n, m, first, last, pivot)
    integer :: n, m, first, last, i, j, k
    real(8) :: v(2, n, m), pivot, right(2)
    do j = last, first, -1  ! remark: wavefront:
      do i = n - 1, 1, -1
        do k = 1, 2
          right(k) = v(k, i, j) + v(3 - k, i, j + 1) - v(k, i + 1, j)
        end do
        pivot = 3 + abs(right(1))
        v(1, i, j) = right(2)/pivot
        v(2, i, j) = right(1)/(pivot + v(1, i, j)**2)
      end do
    end do
  end subroutine

  ! All lines share one row.
  subroutine one_row(row, n, first, last)
    integer :: n, first, last, i, j
    real(8) :: row(n)
    do j = first, last  ! remark: wavefront:
      do i = 2, n - 1
        row(i) = (row(i + 1) + j + row(i - 1))/3
      end do
    end do
  end subroutine
end module

program results
  use sweeps
  implicit none
  integer, parameter :: points(*) = [1, 9, 40, 129, 256, 258, 300], lines(*) = [2, 5, 11, 35, 70]
  integer :: n, m
  do n = 1, size(points)
    do m = 1, size(lines)
      call check(points(n), lines(m))
    end do
  end do
contains
  subroutine check(n, m)
    integer :: n, m, j, counts(2)
    real(8) :: a(2*n*m), b(2*n*m), pivots(2)
    a = [(mod(j, 13) - 6, j = 1, size(a))]
    b = a
    counts = 0
    pivots = 0
    call nine_points(a, n, m, 2, m - 1, counts(1))
    call blocks_backwards(a, n, m, 1, m - 1, pivots(1))
    call one_row(a, n, 1, m)
    do j = 2, m - 1
      call nine_points(b, n, m, j, j, counts(2))
    end do
    do j = m - 1, 1, -1
      call blocks_backwards(b, n, m, j, j, pivots(2))
    end do
    do j = 1, m
      call one_row(b, n, j, j)
    end do
    if (any(a /= b) .or. counts(1) /= counts(2) .or. pivots(1) /= pivots(2)) error stop 2
  end subroutine
end program
