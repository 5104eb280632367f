module figures
  type, abstract :: figure
  contains
    procedure(measure), deferred :: area
    procedure, private :: secret => measure
    generic :: size => area
  end type
  type, extends(figure) :: square
  contains
    procedure :: area => square_area
  end type
contains
  real function measure(self)
    class(figure), intent(in) :: self
    measure = 0
  end function
  real function square_area(self)
    class(square), intent(in) :: self
    square_area = 1
  end function
  subroutine replace(self)
    class(figure), allocatable :: self
  end subroutine
end module

subroutine misuse(given)
  use figures
  class(figure) :: given
  class(figure), allocatable :: any
  class(square), allocatable :: narrow
  type(square) :: s
  x = s%secret()           ! error: binding 'secret' of type 'figure' is private
  x = s%area               ! error: can only be called
  x = s%size(1)            ! error: no specific procedure of the generic 'size'
  x = s%figure%area()      ! error: is deferred
  call s%area()            ! error: is a function, not a subroutine
  call replace(narrow)     ! error: must be exactly CLASS(figure), not CLASS(square)
  given = s                ! error: only be assigned to if it is allocatable
  narrow = given           ! error: cannot be converted to CLASS(square)
  allocate (any)           ! error: needs a type, SOURCE= or MOLD=
  allocate (figure :: any) ! error: is abstract
  allocate (narrow, source=given)  ! error: cannot be allocated as CLASS(figure)
  any = figure()           ! error: is abstract, and has no values
end subroutine
