module stacks
  implicit none
  private
  public :: stack, pushes, label, doubled, apply
  integer :: total = 0
  integer, protected :: pushes = 0
  type stack
    integer, private :: items(4) = 0, top = 0
  contains
    procedure :: push, peek
  end type
  interface
    module subroutine push(self, item)
      class(stack), intent(inout) :: self
      integer, intent(in) :: item
    end subroutine
    module integer function peek(self)
      class(stack), intent(in) :: self
    end function
    module function label(n) result(text)
      integer, intent(in) :: n
      character(n + 1) :: text
    end function
    module function doubled(a, n)
      integer, intent(in) :: n, a(n)
      integer :: doubled(size(a))
    end function
    module integer function apply(f)
      interface
        integer function f(x)
          integer, intent(in) :: x
        end function
      end interface
    end function
  end interface
contains
  module procedure apply
    apply = f(total)
  end procedure
end module
