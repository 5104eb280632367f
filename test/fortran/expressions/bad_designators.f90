module shapes
  type :: point
    real :: x(2)
    real, pointer :: next
    integer, private :: secret = 0
  end type
end module

subroutine designators
  use shapes
  type(point) :: p, many(3)
  real :: a(3)
  real, save :: y
  integer :: table(2, 2)
  character(4) :: text
  y = 0
  x = a(1, 2)              ! error: has rank 1, not 2
  x = a(4)                 ! warning: subscript 4 of 'a' is outside its bounds 1:3
  a = a(table)             ! error: scalar or an array of rank 1
  a = a(1:3:0)             ! error: must not be zero
  x = a('1')               ! error: must be an integer
  x = y(1)                 ! error: neither an array nor a function
  x = a(1)(2)              ! error: only an array can have subscripts
  text = text(1:2)(1)      ! error: is written (first:last)
  x = y%x                  ! error: cannot be a component of REAL(4)
  x = p%z                  ! error: has no component 'z'
  x = p%secret             ! error: is private
  a = many%x               ! error: only one part
  a = many%next            ! error: cannot be selected from an array
  x = point                ! error: is a type, and has no value
end subroutine
