module target_tables
  implicit none
  private
  public :: operation, twice_then_negate, doubling
  type operation
    procedure(twice), pointer, nopass :: apply => null()
    integer, pointer :: operand => null(), row(:) => null()
  end type
  integer, target :: operands(0:3) = [10, 11, 12, 13]
  type(operation), parameter :: doubling = operation(twice, operands(1))
  type(operation) :: twice_then_negate(2) = [doubling, operation(negate, row=operands)]
  type, public :: counter
    integer :: n
    procedure(current), pointer :: get => null()
  end type
  type(counter), public :: ahead = counter(4, following)
contains
  integer function current(self)
    class(counter), intent(in) :: self
    current = self%n
  end function
  integer function following(self)
    class(counter), intent(in) :: self
    following = self%n + 1
  end function
  integer function twice(x)
    integer, intent(in) :: x
    twice = 2 * x
  end function
  integer function negate(x)
    integer, intent(in) :: x
    negate = -x
  end function
end module
