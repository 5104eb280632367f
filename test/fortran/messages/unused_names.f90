! flags: -Wall -Wextra
! action: compile
module store
  implicit none
  integer :: wanted, spare
  integer, parameter :: width = 4, depth = 2
  type box
  end type
end module

module user
  use store, only: wanted, width
  use store, only: spare   ! warning: 'spare' is never used
  use store, only: depth   ! warning: named constant 'depth' is never used
  use store, only: box   ! warning: 'box' is imported, but never used
  implicit none
  private
  public :: wanted, count_calls
  real :: idle   ! warning: private variable 'idle' is never used
  integer(width) :: busy
  type hidden   ! warning: private type 'hidden' is never used
  end type
contains
  subroutine count_calls
    integer :: calls = 0   ! warning: 'calls' has an initial value, so it is saved
    integer, save :: meant = 0
    integer :: step = 1
    calls = calls + step
    meant = helper()
    busy = calls
  end subroutine
  integer function helper()
    helper = 1
  end function
  integer function orphan()   ! warning: procedure 'orphan' is never used
    orphan = 1
  end function
end module
