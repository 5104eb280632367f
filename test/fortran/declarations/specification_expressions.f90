module sizes
  implicit none
  integer :: margin = 2
  interface width
    module procedure width_of_text
  end interface
contains
  function padded(text)
    character(*), intent(in) :: text
    character(width(text)) :: padded
    padded = text
  end function

  pure integer function width_of_text(text)
    character(*), intent(in) :: text
    width_of_text = len_trim(text) + margin
  end function
end module

program specification_expressions
  use sizes
  implicit none
  real :: a(2, 3)
  if (len(padded('abc  ')) /= 5) stop 1
  call adjustable(a, 3)
contains
  subroutine adjustable(a, n)
    integer :: n
    real :: a(2, n), work(size(a) + margin), copy(size(work))
    margin = 100
    if (size(work) /= 8 .or. size(copy) /= 8) stop 2
  end subroutine
end program
