! LEN parameters of module variables, of empty arrays, and as lengths of pointers and allocatables.
module tables
  implicit none
  type :: row(n)
    integer, len :: n
    integer :: cells(n) = 7
    character(n + 1) :: title = 'ab'
  end type
  type :: names(width)
    integer, len :: width = 4
    real :: padding
    character(width), allocatable :: list(:), single
    character(2*width), pointer :: wide => null()
  end type
  type, extends(names) :: more_names(extra)
    integer, len :: extra
    character(extra + width), allocatable :: last
  end type
  type(row(3)) :: shared, rows(2)
  type(row(2)) :: given = row(2)([1, 2], 'xyz')
  type(names), private :: hidden
contains
  integer function hidden_width()
    hidden%single = 'truncated'
    hidden_width = len(hidden%single)
  end function
end module

program lengths_everywhere
  use tables
  implicit none
  type(more_names(2, 3)) :: fixed
  integer, parameter :: known(*) = [size(shared%cells), ubound(rows(1)%cells), shared%title%len, len(fixed%list)]
  if (any(known /= [3, 3, 4, 2])) error stop 13
  if (shared%n /= 3 .or. any(shared%cells /= [7, 7, 7]) .or. len(shared%title) /= 4) error stop 1
  shared%cells(2) = 1
  rows(2) = shared
  if (sum(rows(1)%cells) /= 21 .or. sum(rows(2)%cells) /= 15) error stop 2
  if (hidden_width() /= 4) error stop 3
  if (any(given%cells /= [1, 2]) .or. given%title /= 'xyz') error stop 14
  if (counted() /= 6 .or. counted() /= 7) error stop 15
  call columns
  call empty(5, 0)
  call components(3)
contains
  integer function counted()
    type(row(1)) :: state = row(1)([5])
    state%cells = state%cells + 1
    counted = state%cells(1)
  end function
  subroutine columns
    type(row(2)) :: table(3)
    character(20) :: text
    table%cells(1) = [1, 2, 3]
    table(3:1:-1)%cells(1) = table%cells(1)
    table(2:)%title = ['two', '333']
    call double(table%cells(1))
    if (any(table%cells(1) /= [6, 4, 2]) .or. sum(table%cells(2)) /= 21) error stop 16
    write (text, '(*(a))') table%title, table%title(2:2)
    if (text /= 'ab two333bw3') error stop 17
    text = '7 8 9'
    read (text, *) table%cells(2)
    if (any(table(3)%cells /= [2, 9])) error stop 18
  end subroutine
  subroutine double(numbers)
    integer, intent(inout) :: numbers(:)
    numbers = 2*numbers
  end subroutine
  subroutine empty(n, count)
    integer, intent(in) :: n, count
    type(row(n)) :: none(count), some(2)
    if (none%n /= n .or. some(2:1)%n /= n) error stop 4
    call assumed(some)
  end subroutine
  subroutine assumed(given)
    type(row(*)), intent(in) :: given(:)
    type(row(given%n)) :: like
    if (given%n /= 5 .or. size(like%cells) /= 5) error stop 5
  end subroutine
  subroutine components(width)
    integer, intent(in) :: width
    type(names(width)) :: a, b
    type(more_names(width, 2)) :: c
    character(6), target :: word
    if (len(a%list) /= 3 .or. allocated(a%list) .or. associated(a%wide)) error stop 6
    allocate (a%list(2))
    a%list = ['one', 'two']
    a%single = 'three'
    word = 'abcdef'
    a%wide => word
    b = a
    a%list = [character(5) :: 'seven', 'eight', 'nine']
    if (any(b%list /= ['one', 'two']) .or. b%single /= 'thr' .or. b%wide /= word) error stop 7
    if (any(a%list /= ['sev', 'eig', 'nin'])) error stop 8
    call take(b%single, b%wide)
    if (b%single /= 'new') error stop 9
    c%last = 'abcdefgh'
    c%single = 'abcdefgh'
    if (c%last /= 'abcde' .or. c%single /= 'abc') error stop 10
    b = names(width)(1.0, ['four'], 'x')
    if (b%list(1) /= 'fou' .or. len(b%single) /= 3) error stop 11
  end subroutine
  subroutine take(text, wide)
    character(*), allocatable :: text
    character(*), pointer :: wide
    if (len(text) /= 3 .or. len(wide) /= 6) error stop 12
    deallocate (text)
    text = 'newer'
  end subroutine
end program
