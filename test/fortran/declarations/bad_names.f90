subroutine repeats(a, b, a)   ! error: appears twice among the dummy arguments
  integer :: i
  real :: i   ! error: already has a type
  real :: v(3)
  dimension v(4)   ! error: already has bounds
  integer :: k = 1
  parameter (k = 2)   ! error: already has a value
  type t
    integer :: n
  end type
  real :: t   ! error: is already the name of a derived type
  real, pointer, target :: p   ! error: cannot be both POINTER and TARGET
  real, target :: q
  target q   ! warning: is already TARGET
  private   ! error: PRIVATE is not allowed outside a module
end subroutine

subroutine order
  integer :: i
  implicit real (a)   ! error: IMPLICIT must come before the declarations
end subroutine

subroutine letters
  implicit real (a-c)
  implicit integer (c-d)   ! error: the letter 'c' already has an implicit type
  implicit none   ! error: can have no other IMPLICIT statement
end subroutine

subroutine untyped(x)   ! error: 'x' has not been declared
  implicit none
end subroutine

subroutine groups(a)
  real :: a(*)
  integer, parameter :: n = 1
  namelist /first/ a   ! error: 'a' cannot be in a namelist
  namelist /second/ n   ! error: 'n' cannot be in a namelist
  interface
    subroutine s
      import :: absent   ! error: there is no 'absent' in the host
    end subroutine
  end interface
end subroutine

subroutine order   ! error: already defines a program unit or entry 'order'
end subroutine

program one
end program

program two   ! error: already has a main program
end program
