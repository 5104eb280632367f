module vectors
  implicit none
  private
  public :: vector, named_vector, unit_x
  integer, parameter :: space = 3
  type vector(k, n)
    integer, kind :: k = kind(0.0), n = space
    real(k) :: x(n) = 0
    type(vector(k, n)), pointer :: next => null()
  contains
    procedure, private :: total4, total8
    generic :: total => total4, total8
  end type
  type, extends(vector) :: named_vector(letters)
    integer, kind :: letters = 2*n
    character(letters) :: name = 'unnamed'
  end type
  type(vector(8)), parameter :: unit_x = vector(8)([1, 0, 0], null())
contains
  real function total4(self)
    class(vector(4)), intent(in) :: self
    total4 = sum(self%x)
  end function
  real(8) function total8(self)
    class(vector(8)), intent(in) :: self
    total8 = sum(self%x)
  end function
end module
