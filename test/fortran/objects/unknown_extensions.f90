! sources: support/known_shapes.f90
! A call that tries the bindings of its own file first still reaches those of other files.
module more_shapes
  use known_shapes
  implicit none
  type, extends(square) :: cut_square
  contains
    procedure :: sides => cut_sides
  end type
contains
  integer function cut_sides(self)
    class(cut_square), intent(in) :: self
    cut_sides = self%square%sides() + 1
  end function
end module

program unknown_extensions
  use more_shapes
  implicit none
  class(shape), allocatable :: s
  if (describe(dot(2)) /= '--') error stop 1
  if (describe(square(0)) /= '[----]') error stop 2
  if (describe(cut_square(1)) /= '[------]') error stop 3
  s = cut_square(0)
  if (s%sides() /= 5) error stop 4
  s = square(3)
  if (s%sides() /= 7) error stop 5
  deallocate(s)
end program
