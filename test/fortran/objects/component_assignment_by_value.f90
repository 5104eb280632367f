module counted
  implicit none
  type :: plain
    integer :: n = 0
  contains
    procedure :: set_plain
    generic :: assignment(=) => set_plain
  end type
  type :: open
    integer, allocatable :: list(:)
  contains
    procedure :: set_open
    generic :: assignment(=) => set_open
  end type
  type :: holder
    type(plain) :: several(2)
    type(open) :: one
  end type
contains
  elemental subroutine set_plain(to, from)
    class(plain), intent(inout) :: to
    type(plain), value :: from
    from%n = from%n + 1
    to%n = from%n
  end subroutine
  subroutine set_open(to, from)
    class(open), intent(inout) :: to
    class(open), value :: from
    from%list = -from%list
    to%list = from%list
  end subroutine
end module

program component_assignment_by_value
  use counted
  type(holder) :: a, b
  a%several%n = [10, 20]
  a%one%list = [1, 2]
  b = a
  if (any(b%several%n /= [11, 21]) .or. any(b%one%list /= [-1, -2])) error stop 1
  if (any(a%several%n /= [10, 20]) .or. any(a%one%list /= [1, 2])) error stop 2
end program
