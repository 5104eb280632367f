! The passed object is evaluated once, though it also chooses the procedure.
module numbers
  implicit none
  integer :: calls = 0
  type :: number
    integer :: n = 0
    procedure(value_of), pointer :: getter => null()
  contains
    procedure :: value_of, plus, copy
    procedure, pass(from) :: to_integer
    generic :: operator(+) => plus
    generic :: assignment(=) => to_integer, copy
  end type
  type, extends(number) :: negated
  contains
    procedure :: value_of => negated_value
  end type
contains
  integer function next()
    calls = calls + 1
    next = calls
  end function
  function made(n)
    integer, intent(in) :: n
    class(number), allocatable :: made
    calls = calls + 1
    allocate (negated :: made)
    made%n = n
  end function
  pure integer function value_of(self)
    class(number), intent(in) :: self
    value_of = self%n
  end function
  pure integer function negated_value(self)
    class(negated), intent(in) :: self
    negated_value = -self%n
  end function
  function plus(self, n)
    class(number), intent(in) :: self
    integer, intent(in) :: n
    class(number), allocatable :: plus
    allocate (plus, source=self)
    plus%n = self%n + n
  end function
  elemental subroutine to_integer(to, from)
    integer, intent(out) :: to
    class(number), intent(in) :: from
    to = from%value_of()
  end subroutine
  elemental subroutine copy(self, from)
    class(number), intent(inout) :: self
    class(number), intent(in) :: from
    self%n = from%n + 100
  end subroutine
end module

program passed_object
  use numbers
  implicit none
  class(number), allocatable :: many(:)
  integer :: i, each(3)
  allocate (negated :: many(3))
  many%n = [1, 2, 3]
  many(2)%getter => value_of
  i = many(next())%value_of()
  if (i /= -1 .or. calls /= 1) stop 1
  i = many(next())%getter()
  if (i /= 2 .or. calls /= 2) stop 2
  i = made(5) + 1 + 2 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 &
    + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0 + 0
  if (i /= -8 .or. calls /= 3) stop 3
  many = many(3:1:-1)
  if (any(many%n /= [103, 102, 101])) stop 4
  where (many%n > 101) many = many(3:1:-1)
  if (any(many%n /= [201, 202, 101])) stop 5
  each = many
  if (any(each /= -many%n)) stop 6
  select type (fresh => made(7))
  type is (negated)
    if (fresh%value_of() /= -7 .or. calls /= 4) stop 7
  class default
    stop 8
  end select
  deallocate (many)
end program
