! A generic's specifics are indexed by their first dummy's type; none may be overlooked.
module overloaded
  implicit none
  type :: plain
  end type
  type :: base
  end type
  type, extends(base) :: child
  end type
  type :: other
  end type
  interface which
    module procedure of_plain, of_base, of_integer, of_plain_array, of_optional
  end interface
contains
  integer function of_plain(x)
    type(plain), intent(in) :: x
    of_plain = 1
  end function
  integer function of_base(x)
    class(base), intent(in) :: x
    of_base = 2
  end function
  integer function of_integer(x)
    integer, intent(in) :: x
    of_integer = 3
  end function
  integer function of_plain_array(x)
    type(plain), intent(in) :: x(:)
    of_plain_array = 4
  end function
  integer function of_optional(x, y)
    type(other), intent(in), optional :: x
    real, intent(in) :: y
    of_optional = 5
  end function
end module

program generic_by_first_type
  use overloaded, renamed => plain
  implicit none
  type(renamed) :: one, many(2)
  if (which(one) /= 1 .or. which(x=one) /= 1) error stop 1
  if (which(base()) /= 2 .or. which(child()) /= 2) error stop 2
  if (which(0) /= 3) error stop 3
  if (which(many) /= 4) error stop 4
  if (which(other(), 1.0) /= 5 .or. which(y=1.0) /= 5) error stop 5
end program
