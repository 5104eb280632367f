! The closest guard applies, in whatever order they are written.
program select_type
  implicit none
  type :: base
    integer :: i = 1
  end type
  type, extends(base) :: child
    integer :: j = 2
  end type
  type, extends(child) :: grandchild
  end type
  class(base), allocatable :: many(:)
  if (which(base()) /= 1 .or. which(child()) /= 3 .or. which(grandchild()) /= 2) stop 1
  if (which(7) /= 7 .or. which('abcde') /= 5 .or. which(7_8) /= 0 .or. which(1.0) /= -1) stop 2
  allocate (child :: many(0:2))
  select type (part => many(1:))
  type is (child)
    part%j = [10, 20]
  end select
  select type (many)
  class is (child)
    if (lbound(many, 1) /= 0 .or. any(many%j /= [2, 10, 20])) stop 3
  class default
    stop 4
  end select
  deallocate (many)
contains
  integer function which(x)
    class(*), intent(in) :: x
    guards: select type (x)
    class is (base)
      which = x%i
    class default
      which = 0
    class is (child)
      which = x%j
    type is (child)
      which = x%i + x%j
    type is (integer)
      which = x
    type is (character(*))
      which = len(x)
    type is (real)
      which = -1
      if (x > 0) exit guards
      which = -2
    end select guards
  end function
end program
