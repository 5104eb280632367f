module bad_bindings
  implicit none
  type fixed
    sequence
    integer :: i
  contains
    procedure, nopass :: nothing   ! error: cannot have type-bound procedures
  end type
  type, abstract :: shape
    integer :: sides
  contains
    procedure(measure), deferred :: area
    procedure, non_overridable :: describe
    procedure, nopass :: scale => by_real
    procedure, nopass :: sides => nothing   ! error: already has a component or binding
    procedure(measure) :: half   ! error: needs both DEFERRED and an interface
    procedure :: idea => measure   ! error: cannot be bound to a type
    procedure :: nothing   ! error: has no dummy argument to take the object
    procedure :: by_integer   ! error: must be a scalar of CLASS(shape)
    generic :: any => absent   ! error: has no specific binding 'absent'
  end type
  type, extends(shape) :: square   ! error: must be ABSTRACT, as its binding 'area' is DEFERRED
  contains
    procedure :: describe => describe_square   ! error: that is NON_OVERRIDABLE
    procedure, nopass :: scale => by_integer   ! error: argument 'factor' differs in its type
  end type
  type handle
    class(shape) :: held   ! error: is polymorphic, so it must be
    integer, allocatable :: a = 1   ! error: cannot be initialised
    procedure(), pointer :: action   ! error: has no dummy argument to take the object
  contains
    final :: nothing   ! error: must be a subroutine with one argument
    final :: close, close_again   ! error: take arguments of the same rank
  end type
  class(fixed), pointer :: p   ! error: needs a type that can be extended
  class(*) :: anything   ! error: is polymorphic, so it must be
  abstract interface
    real function measure(self)
      import
      class(shape) :: self
    end function
  end interface
contains
  subroutine nothing
  end subroutine
  subroutine describe(self)
    class(shape) :: self
  end subroutine
  subroutine describe_square(self)
    class(square) :: self
  end subroutine
  subroutine by_real(factor)
    real :: factor
  end subroutine
  subroutine by_integer(factor)
    integer :: factor
  end subroutine
  subroutine close(h)
    type(handle) :: h
  end subroutine
  subroutine close_again(h)
    type(handle) :: h
  end subroutine
end module
