! Keywords, optional arguments, generics, and defined operations and assignment.
module lengths
  implicit none
  type :: length
    integer :: millimetres = 0
  end type
  interface operator(+)
    module procedure plus
  end interface
  interface assignment(=)
    module procedure from_metres
  end interface
  interface abs
    module procedure magnitude
  end interface
  interface which
    module procedure any_rank, vector
  end interface
contains
  elemental type(length) function plus(a, b)
    type(length), intent(in) :: a, b
    plus = length(a%millimetres + b%millimetres)
  end function
  subroutine from_metres(a, metres)
    type(length), intent(out) :: a
    integer, intent(in) :: metres
    a%millimetres = 1000 * metres
  end subroutine
  integer function magnitude(a, scale)
    type(length), intent(in) :: a
    integer, intent(in), optional :: scale
    magnitude = abs(a%millimetres)
    if (present(scale)) magnitude = magnitude / scale
  end function
  elemental integer function any_rank(i)
    integer, intent(in) :: i
    any_rank = 0 * i
  end function
  integer function vector(i)
    integer, intent(in) :: i(:)
    vector = size(i)
  end function
end module

program references
  use lengths
  implicit none
  type(length) :: a, b(2)
  a = -2
  b = a + [length(), length(millimetres=500)]
  if (abs(b(1)) /= 2000 .or. abs(scale=100, a=b(2)) /= 15 .or. abs(-1.5) /= 1.5) stop 1
  if (which(1) /= 0 .or. which([1, 2, 3]) /= 3) stop 2
end program
