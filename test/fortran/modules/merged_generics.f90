! Generics of one name add up, across modules, with the host's, and with an intrinsic or a type.
module for_logical
  type box
    integer :: content
  end type
  interface abs
    module procedure abs_logical
  end interface
  interface box
    module procedure box_logical
  end interface
contains
  integer function abs_logical(l)
    logical, intent(in) :: l
    abs_logical = merge(1, 0, l)
  end function
  type(box) function box_logical(l)
    logical, intent(in) :: l
    box_logical%content = 100*abs(l)
  end function
end module

module for_text
  private
  public :: abs, operator(.size.)
  interface abs
    module procedure abs_text
  end interface
  interface operator(.size.)
    module procedure abs_text
  end interface
contains
  integer function abs_text(text)
    character(*), intent(in) :: text
    abs_text = len(text)
  end function
end module

program merged_generics
  use for_logical
  type(box) :: b
  b = box(.true.)
  if (b%content /= 100) stop 1
  b = box(5)
  if (b%content /= 5) stop 2
  call inner
contains
  subroutine inner
    use for_text
    if (abs(.true.) /= 1 .or. abs('abc') /= 3 .or. abs(-4) /= 4) stop 3
    if (.size. 'ab' /= 2) stop 4
  end subroutine
end program
