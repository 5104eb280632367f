program default_values
  implicit none
  type point
    real :: x = 1, y = 2
  end type
  type path
    character(5) :: name = 'ab'
    type(point) :: ends(2)
    type(point) :: middle = point(3, 4)
    integer :: marks(3) = 7
    type(path), pointer :: next => null()
  end type
  type(path) :: p
  type(path), parameter :: named = path('fixed', point(5, 6), point(7, 8), [1, 2, 3], null())
  if (p%name /= 'ab   ' .or. p%ends(2)%y /= 2 .or. p%middle%x /= 3) stop 1
  if (any(p%marks /= 7) .or. associated(p%next)) stop 2
  if (named%ends(2)%x /= 5 .or. named%marks(3) /= 3) stop 3
  call fresh
  call fresh
contains
  subroutine fresh
    type(path) :: local
    if (local%ends(1)%x /= 1) stop 4
    local%ends(1)%x = 0
  end subroutine
end program
