module known_shapes
  implicit none
  type, abstract :: shape
    integer :: id = 0
  contains
    procedure :: sides
    procedure, pass(self) :: scaled
  end type
  type, extends(shape) :: dot
  end type
  type, extends(shape) :: square
  contains
    procedure :: sides => square_sides
    procedure, pass(self) :: scaled => square_scaled
  end type
contains
  integer function sides(self)
    class(shape), intent(in) :: self
    sides = self%id
  end function

  integer function square_sides(self)
    class(square), intent(in) :: self
    square_sides = 4 + self%id
  end function

  function scaled(text, self) result(r)
    character(*), intent(in) :: text
    class(shape), intent(in) :: self
    character(:), allocatable :: r
    r = repeat(text, self%sides())
  end function

  function square_scaled(text, self) result(r)
    character(*), intent(in) :: text
    class(square), intent(in) :: self
    character(:), allocatable :: r
    r = '['//scaled(text, self)//']'
  end function

  function describe(any) result(r)
    class(shape), intent(in) :: any
    character(:), allocatable :: r
    r = any%scaled('-')
  end function
end module
