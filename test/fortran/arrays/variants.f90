! flags: -O2
! A procedure is copied for the small extents and the procedures that its callers seem to pass.
! Wherever the guess is wrong, the call must still reach the original.
module variants_steps
  implicit none
  type cell
    integer, allocatable :: amounts(:)
  end type
contains
  ! Once the extent is known, neither the automatic array nor the result needs the heap.
  ! ir-function: six_at_once
  ! ir-not: @_jf_(scratch_)?allocate
  ! ir-not: call .*@_JF
  subroutine six_at_once(y) bind(c)
    integer, intent(inout) :: y(6)
    y = stepped(doubled, y)
  end subroutine

  function stepped(f, y) result(next)
    procedure(doubled) :: f
    integer, intent(in) :: y(:)
    integer :: next(size(y)), slope(size(y))
    slope = f(y)
    next = y + f(slope)
  end function

  function doubled(y)
    integer, intent(in) :: y(:)
    integer :: doubled(size(y))
    doubled = 2 * y
  end function

  integer function weighted(y)
    integer, intent(in) :: y(:)
    integer :: i
    weighted = 0
    do i = 1, size(y)
      weighted = weighted + i * y(i)
    end do
  end function

  integer function calls_so_far(n)
    integer, intent(in) :: n
    integer :: marks(n)
    integer, save :: calls = 0
    marks = 1
    calls = calls + 1
    calls_so_far = 100 * calls + sum(marks)
  end function

  recursive integer function halves(y) result(total)
    integer, intent(in) :: y(:)
    total = sum(y)
    if (size(y) > 1) total = halves(y(:size(y) / 2)) + halves(y(size(y) / 2 + 1:))
  end function

  subroutine with_host(y, factor)
    integer, intent(inout) :: y(:)
    integer, intent(in) :: factor
    y = stepped(scaled, y) + lasts(y(1:2))
  contains
    function scaled(x)
      integer, intent(in) :: x(:)
      integer :: scaled(size(x))
      scaled = factor * x
    end function

    integer function lasts(x)
      integer, intent(in) :: x(:)
      lasts = x(size(x)) + y(size(y))
    end function
  end subroutine
end module

program variants
  use variants_steps
  implicit none
  integer :: y(6), n, stride, i
  integer, allocatable :: grown(:)
  type(cell) :: cells(2)
  y = [1, 2, 3, 4, 5, 6]
  call six_at_once(y)
  if (any(y /= [5, 10, 15, 20, 25, 30])) error stop 1

  ! The value that was assigned last is not the one that the branch leaves.
  n = 0
  stride = -1
  if (command_argument_count() > 0) n = 4
  if (command_argument_count() > 0) stride = 1
  if (weighted(y(1:n)) /= 0) error stop 2
  if (weighted(y(3:3 + 2 * stride:stride)) /= 50) error stop 3

  cells(1)%amounts = [1, 1]
  cells(2)%amounts = [1, 1, 1]
  if (weighted(cells(1)%amounts) /= 3 .or. weighted(cells(2)%amounts) /= 6) error stop 4
  allocate (grown(1), source=1)
  do i = 1, 4
    if (weighted(grown) /= i * (i + 1) / 2) error stop 5
    grown = [grown, 1]
  end do

  ! Variants share their original's saved variables.
  if (calls_so_far(2) /= 102) error stop 6
  if (calls_so_far(3) /= 203) error stop 7
  if (calls_so_far(n + 50) /= 350) error stop 8

  if (halves(y) /= 105) error stop 9
  y = [1, 2, 3, 4, 5, 6]
  call with_host(y, 3)
  if (any(y /= [18, 28, 38, 48, 58, 68])) error stop 10
  if (any(stepped(negated, y(1:2)) /= [36, 56])) error stop 11
contains
  function negated(x)
    integer, intent(in) :: x(:)
    integer :: negated(size(x))
    negated = -x
  end function
end program
