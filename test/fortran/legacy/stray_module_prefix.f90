! flags: -fpermissive
module mixed_prefixes
  private
  public :: raise, separate
  interface raise
    module procedure raise_integer
  end interface
  interface
    module subroutine separate(n)
      integer, intent(inout) :: n
    end subroutine
  end interface
contains
  module elemental subroutine raise_integer(n)  ! warning: its MODULE prefix is ignored
    integer, intent(inout) :: n
    n = n + 1
  end subroutine

  module subroutine separate(n)
    integer, intent(inout) :: n
    call raise(n)
  end subroutine
end module

use mixed_prefixes
integer :: n(2) = [1, 5]
call raise(n)
call separate(n(2))
if (any(n /= [2, 7])) error stop 1
end
