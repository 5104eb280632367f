! A generic tells procedures apart by their results, with or without interfaces, and NULL by its mold.
module choices
  implicit none
  abstract interface
    function vector()
      integer :: vector(2)
    end function
    subroutine action
    end subroutine
    real function measure()
    end function
  end interface
  interface which
    module procedure of_vector, of_action, of_real, of_double, of_integer
  end interface
  interface held
    module procedure as_allocatable, as_pointer, as_action, as_measure
  end interface
  interface log_it
    module procedure short, long
  end interface
contains
  integer function of_vector(f)
    procedure(vector) :: f
    of_vector = 1
  end function
  integer function of_action(f)
    procedure(action) :: f
    of_action = 2
  end function
  integer function of_real(f)
    real, external :: f
    of_real = 3
  end function
  integer function of_double(f)
    procedure(double precision) :: f
    of_double = 4
  end function
  integer function of_integer(f)
    integer, external :: f
    of_integer = 5
  end function
  integer function as_allocatable(x)
    integer, allocatable, intent(in) :: x
    as_allocatable = merge(0, 1, allocated(x))
  end function
  integer function as_pointer(x)
    integer, pointer :: x
    as_pointer = 2
  end function
  integer function as_action(x)
    procedure(action), pointer :: x
    as_action = 3
  end function
  integer function as_measure(x)
    procedure(measure), pointer :: x
    as_measure = merge(0, 4, associated(x))
  end function
  integer function short(item, level, done)
    class(*) :: item
    integer :: level
    logical, optional :: done
    short = 1
  end function
  integer function long(weight, item, level, done)
    real :: weight
    class(*) :: item
    integer :: level
    logical, optional :: done
    long = 2
  end function
end module

integer function counted()
  counted = 1
end function

program generics_by_procedures
  use choices
  implicit none
  type holder
    integer, allocatable :: part
    procedure(real), pointer, nopass :: method
  end type
  type(holder) :: h
  integer, external :: counted
  procedure(double precision), pointer :: precise
  procedure(action), pointer :: act
  procedure(measure), pointer :: gauge
  integer, pointer :: p
  intrinsic :: dsin, iabs
  precise => dsin
  h%method => one
  if (which(counted) /= 5 .or. which(precise) /= 4 .or. which(h%method) /= 3) error stop 1
  if (which(one) /= 3 .or. which(dsin) /= 4 .or. which(iabs) /= 5 .or. which(idle) /= 2) error stop 2
  if (held(null(p)) /= 2 .or. held(null(h%part)) /= 1 .or. held(null(null(h%part))) /= 1) error stop 3
  if (held(null(act)) /= 3 .or. held(null(gauge)) /= 4) error stop 4
  if (log_it(1.0, 2) /= 1 .or. log_it(1.0, 2, .true.) /= 1 .or. log_it(1.0, 2, 3) /= 2) error stop 5
contains
  real function one()
    one = 1
  end function
  subroutine idle
  end subroutine
end program
