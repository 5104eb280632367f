! driver: flang
! sources: support/recursion_partner.f90
! Local arrays are static under flang, yet each of several nested calls has its own.
module nesting
  implicit none
  type pair
    integer :: first = 7
    integer, allocatable :: rest(:)
  end type
  procedure(by_pointer), pointer :: next
contains
  subroutine even(n, outer)
    integer :: n, outer(2), mine(2)
    character(3) :: name
    type(pair) :: both
    if (both%first /= 7 .or. allocated(both%rest)) error stop 1
    mine = n
    write (name, '(i3)') n
    both = pair(n, [n])
    if (n > 0) call odd(n - 1, mine)
    if (any(mine /= n) .or. any(outer /= n + 1)) error stop 2
    if (name(3:) /= achar(48 + n) .or. both%first /= n .or. both%rest(1) /= n) error stop 3
  end subroutine
  subroutine odd(n, outer)
    integer :: n, outer(2)
    if (any(outer /= n + 1)) error stop 4
    call even(n - 1, [n, n])
  end subroutine
  subroutine by_pointer(n)
    integer :: n, mine(3), whole(4), half(2)
    equivalence (whole(3), half)
    mine = n
    whole = n
    if (n > 0) call inner
    if (any(mine /= n) .or. any(half /= n)) error stop 5
  contains
    subroutine inner
      call next(mine(1) - 1)
    end subroutine
  end subroutine
end module

subroutine across_files(n)
  integer :: n, mine(2)
  mine = n
  if (n > 0) call partner(n - 1)
  if (any(mine /= n)) error stop 6
  return
entry side_door(n)
  mine = -n
  call partner(1)
  if (any(mine /= -n)) error stop 7
end subroutine

! This one counts on its array keeping its value, and the outermost call is not let down.
subroutine remember(mode)
  integer :: mode, table(2)
  if (mode == 1) table = [3, 4]
  if (mode == 2) call remember(3)
  if (mode == 3) table = 0
  if (mode == 4 .and. any(table /= [3, 4])) error stop 8
end subroutine

program recursion_without_keyword
  use nesting
  call even(4, [5, 5])
  next => by_pointer
  call next(3)
  call across_files(3)
  call side_door(9)
  call remember(1)
  call remember(2)
  call remember(4)
end program
