module parent
  interface
    module subroutine s(x)
      real :: x
    end subroutine
  end interface
end module

submodule (parent) child
  private   ! error: PRIVATE is not allowed
contains
  module subroutine s(x)   ! error: argument 'x' differs in its type
    integer :: x
  end subroutine
  module procedure absent   ! error: has an interface body for a MODULE subroutine or function 'absent'
  end procedure
end submodule
