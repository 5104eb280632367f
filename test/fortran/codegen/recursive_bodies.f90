! Procedures that call themselves, and pass their assumed-shape dummies on.
module walks
  implicit none
contains
  recursive integer function find(a, key, low, high) result(at)
    integer, intent(in) :: a(0:), key, low, high
    integer :: middle
    middle = (low + high)/2
    if (low > high) then
      at = -1
    else if (a(middle) == key) then
      at = middle
    else if (a(middle) < key) then
      at = find(a, key, middle + 1, high)
    else
      at = find(a, key, low, middle - 1)
    end if
  end function

  recursive complex(8) function turned(z, times) result(w)
    complex(8), value :: z
    integer, value :: times
    w = z
    if (times > 0) w = turned(z*(0, 1), times - 1)
  end function

  recursive subroutine count_up(a, depth, extra)
    integer, intent(inout) :: a(-1:)
    integer, intent(in) :: depth
    integer, intent(in), optional :: extra(:)
    integer :: i
    if (depth == 0) return
    i = -1
    do while (i <= ubound(a, 1))
      a(i) = a(i) + 1
      i = i + 1
    end do
    if (present(extra)) call add_first(a, extra)
    call count_up(a, depth - 1, extra)
  end subroutine

  subroutine add_first(a, extra)
    integer, intent(inout) :: a(5:)
    integer, intent(in) :: extra(:)
    if (lbound(a, 1) /= 5 .or. lbound(extra, 1) /= 1) error stop 1
    a(5) = a(5) + extra(1)
  end subroutine
end module

program recursive_bodies
  use walks
  implicit none
  integer :: a(9), i
  procedure(find), pointer :: indirect
  a = [(10*i, i = 1, 9)]
  indirect => find
  if (find(a(::2), 70, 0, 4) /= 3 .or. indirect(a, 75, 0, 8) /= -1) error stop 2
  if (turned((1d0, 2d0), 3) /= (2, -1)) error stop 3
  a = 0
  call count_up(a(9:1:-4), 3)
  call count_up(a(2:3), 2, [7])
  if (any(a /= [3, 16, 2, 0, 3, 0, 0, 0, 3])) error stop 4
end program
