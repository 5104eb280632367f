! An array with no elements keeps its LEN parameters, whichever way it travels.
program lengths_of_empty_arrays
  implicit none
  type row(n)
    integer, len :: n
    real :: values(n)
  end type
  type sheet(rows, columns)
    integer, len :: rows, columns
    type(row(columns + 1)) :: margin
  end type
  type book
    type(row(:)), allocatable :: rows(:)
  end type
  call all(4 + command_argument_count())
  call components
contains
  subroutine components
    type(book) :: empty, other, shelf(2)
    class(*), allocatable :: anything
    allocate (row(3) :: empty%rows(0))
    allocate (row(5) :: shelf(1)%rows(1), shelf(2)%rows(0))
    other = shelf(1)
    shelf = empty
    if (shelf(1)%rows%n /= 3 .or. shelf(2)%rows%n /= 3 .or. size(shelf(1)%rows) /= 0) error stop 8
    allocate (anything, source=shelf(1))
    shelf(1) = other
    if (shelf(1)%rows%n /= 5 .or. size(shelf(1)%rows(1)%values) /= 5) error stop 9
    other = book(empty%rows)
    select type (anything)
    type is (book)
      if (width(anything%rows) /= 3 .or. other%rows%n /= 3) error stop 10
    end select
  end subroutine
  subroutine all(k)
    integer, intent(in) :: k
    type(row(k)), target :: full(3, 2), none(0)
    type(row(:)), allocatable :: a(:), b(:), c(:)
    type(row(:)), pointer :: p(:)
    type(sheet(:, :)), allocatable :: sheets(:)
    if (width(full(9:8, 1)) /= k .or. width(none) /= k .or. width(none(2:1)) /= k) error stop 1
    p => full(2, 5:1)
    if (p%n /= k .or. width(p(7:6)) /= k .or. size(p) /= 0) error stop 2
    allocate (row(6) :: a(3:2))
    allocate (b, source=a)
    if (a%n /= 6 .or. b%n /= 6 .or. width(b) /= 6) error stop 3
    b = full(1:0, 2)
    if (b%n /= k) error stop 4
    b = full(:, 1)
    b = b(3:2)
    call move_alloc(b, c)
    if (c%n /= k .or. size(c) /= 0) error stop 5
    allocate (row(2) :: p(0))
    if (p%n /= 2) error stop 6
    deallocate (p)
    allocate (sheet(2, 7) :: sheets(0))
    if (sheets%rows /= 2 .or. sheets%columns /= 7 .or. width(sheets%margin) /= 8) error stop 7
  end subroutine
  integer function width(part)
    type(row(*)), intent(in) :: part(:)
    width = part%n
  end function
end program
