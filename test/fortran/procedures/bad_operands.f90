module operands
  implicit none
  type t
    integer :: i
  end type
  interface operator(+)   ! error: would change what operator(+) means
    module procedure sum_of
  end interface
  interface operator(.changed.)   ! error: its argument 'x' must be INTENT(IN) or VALUE
    module procedure changed
  end interface
  interface operator(.maybe.)   ! error: must be a data object that is not OPTIONAL
    module procedure maybe
  end interface
  interface operator(//)
    module procedure sum_of
  end interface
  interface assignment(=)   ! error: its argument 'to' must be INTENT(OUT) or INTENT(INOUT)
    module procedure frozen
  end interface
  interface write(unformatted)   ! error: its argument 'status' must be a scalar integer with INTENT(OUT)
    module procedure put
  end interface
  ! error: its argument 'status'
  interface read(unformatted)   ! error: a scalar of derived type with INTENT(INOUT)
    module procedure put
  end interface
contains
  real function sum_of(x, y)
    real, intent(in) :: x, y
  end function
  real function changed(x)
    real, intent(inout) :: x
  end function
  real function maybe(x)
    real, intent(in), optional :: x
  end function
  subroutine frozen(to, from)
    type(t), intent(in) :: to, from
  end subroutine
  subroutine put(object, unit, status, text)
    class(t), intent(in) :: object
    integer, intent(in) :: unit
    real, intent(out) :: status
    character(*), intent(inout) :: text
  end subroutine
end module
