! A merge sort that makes a task of each half.
program tasks
  implicit none
  integer, parameter :: n = 12000000, smallest_task = 4096
  integer, allocatable :: keys(:), spare(:)
  integer(8) :: state
  integer :: i

  allocate (keys(n), spare(n))
  state = 1
  do i = 1, n
    state = mod(48271*state, 2147483647_8)
    keys(i) = int(state)
  end do
  !$omp parallel
  !$omp single
  call sort(1, n)
  !$omp end single
  !$omp end parallel
  print '(l1, 1x, i0)', all(keys(2:) >= keys(:n - 1)), keys(n/2)
contains
  recursive subroutine sort(first, last)
    integer, value :: first, last
    integer :: middle
    if (last <= first) return
    middle = (first + last)/2
    if (last - first < smallest_task) then
      call sort(first, middle)
      call sort(middle + 1, last)
    else
      !$omp task
      call sort(first, middle)
      !$omp end task
      !$omp task
      call sort(middle + 1, last)
      !$omp end task
      !$omp taskwait
    end if
    call join(keys(first:last), spare(first:last), middle - first + 1, last - first + 1)
  end subroutine

  pure subroutine join(both, left, half, count)
    integer, intent(in) :: half, count
    integer, intent(inout) :: both(count), left(half)
    integer :: from_left, from_right, to
    left = both(:half)
    from_left = 1
    from_right = half + 1
    do to = 1, count
      if (from_left > half) exit
      if (from_right <= count) then
        if (both(from_right) < left(from_left)) then
          both(to) = both(from_right)
          from_right = from_right + 1
          cycle
        end if
      end if
      both(to) = left(from_left)
      from_left = from_left + 1
    end do
  end subroutine
end program
