module operator_ancestor
  implicit none
  private
  public :: run
  type money
    integer :: cents
  end type
  interface operator(.a.)
    module procedure append
  end interface
  interface operator(.n.)
    module procedure halve
  end interface
  interface operator(.plus.)
    module procedure add
  end interface
  interface
    module subroutine run
    end subroutine
  end interface
contains
  integer function append(a, b)
    integer, intent(in) :: a, b
    append = 10*a + b
  end function
  integer function halve(a)
    integer, intent(in) :: a
    halve = a/2
  end function
  integer function add(a, b)
    type(money), intent(in) :: a, b
    add = a%cents + b%cents
  end function
end module
