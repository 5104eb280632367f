module takers
  type, abstract :: base
    integer :: i
  end type
  type, extends(base) :: child
  end type
  real :: global
contains
  subroutine watched(a)
    real, volatile :: a(3)
  end subroutine
  subroutine shaped(a)
    real :: a(:)
  end subroutine
  subroutine integrate(f)
    real, external :: f
  end subroutine
  subroutine quietly(f)
    interface
      pure subroutine f
      end subroutine
    end interface
  end subroutine
  pure subroutine only_pure
  end subroutine
  simple real function isolated()
    common /c/ stored
    isolated = global   ! error: which is a variable of its host or of a module
    isolated = stored   ! error: which is in COMMON
    call only_pure   ! error: which is not SIMPLE
  end function
end module

subroutine actuals
  use takers
  real, volatile, target :: line(9)
  real, pointer, contiguous, volatile :: dense(:)
  real, allocatable :: copy(:)
  integer, external :: whole
  external :: unknown
  type(child) :: object
  call watched(line(::3))   ! error: and so cannot be a copy
  call watched(line(4:6))
  call shaped(null())   ! error: so it cannot be NULL()
  call integrate(whole)   ! error: as it returns INTEGER(4)
  call quietly(unknown)   ! error: as it is not known to be pure
  call elsewhere(object%base)   ! error: is of an ABSTRACT type
  object%base%i = 1 / 0   ! warning: divides an integer by zero
  dense => line(::2)   ! error: a CONTIGUOUS pointer needs an array
  allocate (copy(3), source=[1.0, 2.0])   ! error: the shapes (3) and (2) do not conform
  print *, [character(*) :: 'a']   ! error: cannot be '*' or ':'
  do concurrent (i = 1:2)
    stop   ! error: STOP cannot leave a DO CONCURRENT loop
  end do
end subroutine
