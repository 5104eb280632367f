module places
  private
  public   ! error: the default accessibility is given twice
10 format (i3)   ! error: FORMAT cannot stand in a module
  integer, bind(c, name='same') :: one
  integer, bind(c, name='same') :: other   ! error: the binding label 'same' is given twice
  real, dimension(2), dimension(3) :: twice   ! error: DIMENSION is given twice
  type, abstract, abstract :: base   ! error: ABSTRACT is given twice
    real, nopass :: x   ! error: NOPASS is not allowed on a component
  contains
    procedure, pass, pass :: first   ! error: PASS is given twice
    procedure :: second
    generic, public :: either => first
    generic, private :: either => second   ! error: is PUBLIC, so it must not be PRIVATE
  end type
  type late
    integer :: i
    sequence   ! error: cannot stand after a component
  end type
  abstract interface
    module subroutine separate   ! error: MODULE cannot stand in an abstract interface
    end subroutine
  end interface
  interface
    subroutine busy
      data x /1/   ! error: DATA cannot stand in an interface body
      x = 2   ! error: an executable statement or a statement function cannot stand
    end subroutine
  end interface
  interface by_keyword
    subroutine a(x, i)
    end subroutine
    subroutine b(i, x)   ! error: would fit both 'a' and 'b'
    end subroutine
  end interface
  interface by_type
    subroutine c(x)
      class(*) :: x
    end subroutine
    subroutine d(x)   ! error: would fit both 'c' and 'd'
    end subroutine
  end interface
  interface by_count
    subroutine e(x, y)
    end subroutine
    subroutine f(y, i, x, z)
    end subroutine
  end interface
contains
  subroutine first(self)
    class(base) :: self
  end subroutine
  subroutine second(self, n)
    class(base) :: self
  end subroutine
end module

subroutine storage
  type owner
    sequence
    real, allocatable :: a(:)
  end type
  type preset
    sequence
    real :: a = 1
  end type
  type bound
  contains
    procedure, nopass :: inner   ! error: is an internal procedure, so it cannot be bound
  end type
  type(owner) :: x   ! error: cannot be in COMMON, as its type has an allocatable component
  type(preset) :: y   ! error: as its type has default values
  common /c/ x, y
contains
  subroutine inner
  end subroutine
end subroutine

block data
  print *, 1   ! error: cannot stand in BLOCK DATA
end block data
