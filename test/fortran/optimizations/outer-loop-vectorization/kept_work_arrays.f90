! flags: -fenable=outer-loop-vectorization,array-contraction
! An array that only some loops name still holds its values if a pointer component leads to it, or
! if a later run of those loops stores less of it than it loads.
module work_arrays
  implicit none
  type view
    real(8), pointer :: line(:), plane(:, :)
  end type
contains
  subroutine sweep_in_component(a, n, m, work)
    integer :: n, m, i, j
    real(8) :: a(n, m)
    real(8), target :: work(n)
    type(view) :: seen
    seen%line => work
    do j = 1, m
      seen%line(1) = a(1, j)
      do i = 2, n
        seen%line(i) = a(i, j)/(3 - seen%line(i - 1))
      end do
      do i = n - 1, 1, -1
        a(i, j) = seen%line(i) + a(i + 1, j)/7
      end do
    end do
  end

  subroutine sweep_twice(a, n, m, stored)
    integer :: n, m, stored(2), round, i, j, last
    real(8) :: a(n, m), work(100), s
    do round = 1, 2
      last = stored(round)
      do j = 1, m
        s = 2
        do i = 1, last
          s = a(i, j)/(3 - s)
          work(i) = s
        end do
        do i = 1, n
          s = work(i)/(3 - s)
          a(i, j) = s
        end do
      end do
    end do
  end

  subroutine squares_in_component(a, b, n, m, work)
    integer :: n, m
    real(8) :: a(n, m), b(n, m)
    real(8), target :: work(n, m)
    type(view) :: seen
    integer :: i, j
    seen%plane => work
    do j = 1, m
      do i = 1, n
        seen%plane(i, j) = 2*a(i, j)
      end do
    end do
    do j = 1, m
      do i = 1, n
        b(i, j) = seen%plane(i, j)**2
      end do
    end do
  end

  subroutine refresh_and_smooth(a, b, n, m, fresh)
    integer :: n, m, fresh, i, j
    real(8) :: a(n, m), b(n, m)
    real(8), save :: doubled(600, 600)
    do j = 1, m
      do i = 1, fresh
        doubled(i, j) = 2*a(i, j)
      end do
    end do
    do j = 2, m - 1
      do i = 1, n
        b(i, j) = doubled(i, j - 1) + doubled(i, j + 1)
      end do
    end do
  end
end

program kept_work_arrays
  use work_arrays
  implicit none
  integer, volatile :: n = 100, m = 32, side = 600
  real(8) :: lines(100, 32), line(100)
  real(8), allocatable :: a(:, :), b(:, :), plane(:, :)
  lines = 2
  line = 0
  call sweep_in_component(lines, n, m, line)
  if (any(line /= 2)) error stop 1
  lines = 2
  call sweep_twice(lines, n, m, [n, n/2])
  if (any(lines /= 2)) error stop 2
  allocate (a(side, side), b(side, side), plane(side, side), source=3d0)
  call squares_in_component(a, b, side, side, plane)
  if (any(plane /= 6) .or. any(b /= 36)) error stop 3
  call refresh_and_smooth(a, b, side, side, side)
  call refresh_and_smooth(a, b, side, side, 5)
  if (any(b(:, 2:side - 1) /= 12)) error stop 4
end
