module kinds
  integer, parameter :: wp = 8
end module

module shapes
  use kinds
  integer, parameter :: sides(2) = [3, 4]
  character(*), parameter :: title = 'a, b'
  integer, protected :: made
  type circle
    real(wp) :: radius = 1.5
    type(circle), pointer :: next => null()
  end type
  interface operator(*)
    module procedure scaled
  end interface
contains
  type(circle) function scaled(c, factor)
    type(circle), intent(in) :: c
    integer, intent(in) :: factor
    scaled = circle(c%radius * factor)
  end function

  elemental real(wp) function area(c)
    type(circle), intent(in) :: c
    area = acos(-1.0_wp) * c%radius**2
  end function

  function label(c, width)
    type(circle), intent(in) :: c
    integer, intent(in) :: width
    character(max(width, 1) + 2) :: label
    write (label, '(f0.1)') c%radius
  end function
end module
