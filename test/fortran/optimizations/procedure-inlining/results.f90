! flags: -fenable=procedure-inlining -Minfo=procedure-inlining
module callees
  implicit none
  integer :: calls = 0
contains
  subroutine suffix_sums(from, to)
    integer, intent(in) :: from(:)
    integer, intent(out) :: to(0:)
    integer :: work(size(from) + 1), k
    work(size(work)) = 0
    do k = size(from), 1, -1
      work(k) = work(k + 1) + from(k)
    end do
    to = work(:size(to))
  end subroutine

  subroutine weigh(n, line, total, unused)
    integer, value :: n
    integer :: line(*), total, unused
    integer, parameter :: weights(0:2) = [1, 10, 100]
    integer :: k
    total = 0
    do k = 1, n
      total = total + weights(mod(k, 3))*line(k)
    end do
    n = -1
    if (total < 0) total = unused
    calls = calls + 1
    return
  end subroutine

  subroutine reverse(line)
    integer :: line(-1:2)
    line = line(2:-1:-1)
    where (line > 20) line = -line
  end subroutine

  pure subroutine places(plane, last)
    integer, intent(inout) :: plane(:, :)
    integer, intent(out) :: last
    integer :: i
    do i = lbound(plane, 2), ubound(plane, 2)
      plane(:, i) = i
    end do
    last = i + size(plane)
  end subroutine

  subroutine add(y, factor, x)
    integer :: y(:), factor, x(:)
    y = y + factor*x
  end subroutine
end module

subroutine ramp(n, x)
  integer x(n)
  do 10 k = 1, n
    x(k) = k
10 continue
end subroutine

program results
  use callees
  implicit none
  integer :: a(4, 3), square(4, 4), totals(3), cube(2, 0:2, 2), i, j, n, x(4), y(4)
  integer, allocatable :: b(:, :)
  integer, pointer :: nowhere => null()
  a = reshape([((10*i + j, i = 1, 4), j = 1, 3)], [4, 3])
  allocate (b(-1:2, 5:7))
  b = 0
  do i = 1, 4
    call suffix_sums(a(i, :), b(i - 2, :))  ! remark: procedure-inlining:
  end do
  if (i /= 5 .or. any(b(-1, :) /= [36, 25, 13]) .or. any(b(2, :) /= [126, 85, 43])) error stop 1
  n = command_argument_count()
  do j = 7, n
    call suffix_sums(a(2:3, j), b(0:1, j))  ! remark: procedure-inlining:
  end do
  if (j /= 7) error stop 2

  ! The line runs on into the next column.
  n = 3
  do j = 1, 2
    call weigh(n, a(3, j), totals(j), nowhere)  ! remark: procedure-inlining:
  end do
  if (n /= 3 .or. calls /= 2 .or. any(totals(:2) /= [4422, 4533])) error stop 3

  square = reshape([(i, i = 11, 26)], [4, 4])
  do i = 1, 4
    call reverse(square(i, :))  ! remark: procedure-inlining:
  end do
  if (any(square(1, :) /= [-23, 19, 15, 11]) .or. any(square(4, :) /= [-26, -22, 18, 14])) error stop 4

  do concurrent (j = 1:2)
    call places(cube(:, :, j), totals(j))  ! remark: procedure-inlining:
  end do
  if (any(cube(2, :, 2) /= [1, 2, 3]) .or. any(totals(:2) /= 10)) error stop 5

  do j = 5, 7
    call ramp(j - 3, b(-1, j))  ! remark: procedure-inlining:
  end do
  if (any(b(:, 5) /= [1, 2, 96, 126]) .or. any(b(:, 7) /= [1, 2, 3, 4])) error stop 6

  x = [1, 2, 3, 4]
  y = 1
  call add(y, y(1) + 1, x)  ! remark: procedure-inlining:
  call add(x(2:), -1, y(:3))  ! remark: procedure-inlining:
  if (any(y /= [3, 5, 7, 9]) .or. any(x /= [1, -1, -2, -3])) error stop 7

  do j = 1, 3
    call from_host(a(:, j))  ! remark: procedure-inlining:
  end do
  if (any(a(:, 3) /= [6, 8, 10, 12]) .or. n /= 4) error stop 8
contains
  subroutine from_host(line)
    integer :: line(4), k
    do k = 1, 4
      line(k) = y(k) + j
      n = k
    end do
  end subroutine
end program
