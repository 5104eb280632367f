! Measures bindings and procedure pointers called on the elements of polymorphic arrays.
module shapes
  implicit none
  type, abstract :: figure
    real(8) :: width = 1
  contains
    procedure(measure), deferred :: area
  end type
  abstract interface
    real(8) function measure(f)
      import :: figure
      class(figure), intent(in) :: f
    end function
  end interface
  type, extends(figure) :: square
  contains
    procedure :: area => square_area
  end type
  type, extends(figure) :: oblong
    real(8) :: height = 2
  contains
    procedure :: area => oblong_area
  end type
contains
  real(8) function square_area(f)
    class(square), intent(in) :: f
    square_area = f%width**2
  end function
  real(8) function oblong_area(f)
    class(oblong), intent(in) :: f
    oblong_area = f%width*f%height
  end function
  real(8) function doubled(f)
    class(figure), intent(in) :: f
    doubled = 2*f%area()
  end function
end module

program polymorphic_calls
  use shapes
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 12000
  class(figure), allocatable :: f(:)
  procedure(measure), pointer :: p
  real(dp) :: s
  integer :: r, i
  s = 0
  p => doubled
  do r = 1, nrep
    if (mod(r, 2) == 0) allocate (square :: f(1000))
    if (mod(r, 2) == 1) allocate (oblong :: f(1000))
    do i = 1, 1000
      s = s + f(i)%area() + p(f(i))
    end do
    deallocate (f)
  end do
  print '(es16.8)', s
end program
