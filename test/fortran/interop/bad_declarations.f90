module not_for_c
  use iso_c_binding
  implicit none
  type plain
    integer :: i
  end type
  type, bind(c) :: record
    integer(c_int), pointer :: p   ! error: but it is a POINTER or ALLOCATABLE
    real(c_float), allocatable :: a(:)   ! error: but it is a POINTER or ALLOCATABLE
    type(plain) :: inner   ! error: but it is of a type without BIND(C)
    type(c_ptr) :: address
  end type
  type, bind(c) :: ordered   ! error: is BIND(C), so it must not be SEQUENCE
    sequence
    integer(c_int) :: i
  end type
  type(plain), bind(c) :: global   ! error: but it is of a type without BIND(C)
  integer(c_int), pointer, bind(c) :: indirect   ! error: but it is a POINTER
  integer(c_int), bind(c, name='both') :: one, two   ! error: only one entity at a time
  integer(c_int), bind(c, name='no good') :: spaced   ! error: is not an identifier of C
  procedure(real), bind(c) :: vague   ! error: without a BIND(C) interface
  abstract interface
    subroutine model() bind(c, name='model')   ! error: must not be given a binding label
    end subroutine
    subroutine action() bind(c)
    end subroutine
  end interface
  procedure(action), pointer, bind(c, name='p') :: p   ! error: must not be given a binding label
contains
  subroutine arguments(a, b, c, d, fine) bind(c)
    type(plain) :: a   ! error: but it is of a type without BIND(C)
    class(*) :: b   ! error: but it is polymorphic
    character(3) :: c   ! error: a string whose length is not 1
    integer(c_int), value, optional :: d   ! error: VALUE, and OPTIONAL
    character(*) :: fine
    integer(c_int), bind(c) :: local   ! error: a BIND(C) variable cannot stand outside a module
  contains
    subroutine inner() bind(c, name='inner')   ! error: must not be given a binding label
    end subroutine
  end subroutine
  function vector() bind(c)
    real(c_float) :: vector(3)   ! error: but it is an array
  end function
  function word() bind(c)
    character(2) :: word   ! error: a string whose length is not 1
  end function
  subroutine jumps(*) bind(c)   ! error: an alternate return cannot stand
  end subroutine
  elemental subroutine each() bind(c)   ! error: is ELEMENTAL, so it must not be BIND(C)
  end subroutine
end module
