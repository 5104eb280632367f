! Only the chosen operand is evaluated, and a conditional argument is the variable itself.
program conditionals
  implicit none
  type :: base
    integer :: i = 1
  end type
  type, extends(base) :: child
    integer, allocatable :: more(:)
  end type
  class(base), allocatable :: fancy, copy
  type(base) :: plain
  integer, allocatable :: list(:), never(:)
  character(:), allocatable :: text
  integer :: k, a, b
  allocate (fancy, source=child(2, [3]))
  a = 0
  b = 0
  do k = 1, 3
    text = (k == 1 ? 'one' : k == 2 ? repeat('t', k) : '') // '|'
    list = (k > 3 ? never : k > 1 ? [k, k] + 1 : [k])
    copy = (k == 1 ? plain : fancy)
    if (len(text) /= merge(1, 5 - k, k == 3) .or. size(list) /= min(k, 2)) stop 1
    if (list(1) /= k + min(k - 1, 1) .or. (same_type_as(copy, fancy) .neqv. k > 1)) stop 2
    call add((k == 2 ? a : b), (k == 1 ? .nil. : 10 * k))
  end do
  if (a /= 20 .or. b /= 31) stop 3
  if (amount(n=(a > b ? a : .nil.)) /= 1 .or. amount((a < b ? 5 : 6)) /= 5) stop 4
  call grow((a < b ? never : list))
  if (size(never) /= 4 .or. size(list) /= 2) stop 5
  deallocate (fancy, copy, list, never, text)
contains
  subroutine add(total, n)
    integer, intent(inout) :: total
    integer, intent(in), optional :: n
    total = total + amount(n)
  end subroutine
  integer function amount(n)
    integer, intent(in), optional :: n
    amount = (present(n) ? n : 1)
  end function
  subroutine grow(v)
    integer, allocatable, intent(out) :: v(:)
    allocate (v(4))
  end subroutine
end program
