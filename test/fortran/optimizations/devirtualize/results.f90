! flags: -fenable=devirtualize -Minfo=devirtualize
module shapes
  type, abstract :: shape
  contains
    procedure(counted), deferred :: sides
  end type
  abstract interface
    integer function counted(self)
      import
      class(shape) :: self
    end function
  end interface
  type, extends(shape) :: square
  contains
    procedure :: sides => four
  end type
  type, extends(square) :: polygon
    integer :: count
  contains
    procedure :: sides => stored
  end type
  type, extends(square) :: heir
  end type
contains
  integer function four(self)
    class(square) :: self
    four = 4
  end function

  integer function stored(self)
    class(polygon) :: self
    stored = merge(self%count, -1, same_type_as(self, polygon(0)))
  end function

  integer function sides_of(x)
    class(shape) :: x
    sides_of = x%sides()  ! remark: devirtualize:
  end function
end module

program results
  use shapes
  if (sides_of(square()) /= 4 .or. sides_of(heir()) /= 4) error stop 1
  if (sides_of(polygon(7)) /= 7) error stop 2
end program
