! Types whose procedures no user of the module can name.
module hidden_procedures
  use event_log
  implicit none
  private
  type, public :: cell
    integer :: id = 0
  contains
    procedure, private :: one, vector
    generic :: assignment(=) => one, vector
  end type
  type, public :: handle
    integer :: id = 0
  contains
    procedure, private, pass(from) :: share
    generic :: assignment(=) => share
    final :: close_handle
  end type
contains
  subroutine one(to, from)
    class(cell), intent(inout) :: to
    type(cell), intent(in) :: from
    call note('one', from%id)
    to%id = -from%id
  end subroutine
  subroutine vector(to, from)
    class(cell), intent(inout) :: to
    type(cell), intent(in) :: from(:)
    call note('vector', size(from))
    to%id = 0
  end subroutine
  subroutine share(to, from)
    class(handle), allocatable, intent(out) :: to
    class(handle), intent(in) :: from
    allocate(to)
    to%id = from%id + 1
  end subroutine
  subroutine close_handle(x)
    type(handle), intent(inout) :: x
    call note('close', x%id)
  end subroutine
end module
