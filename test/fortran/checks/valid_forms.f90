! flags: -fcheck=everything -ftrapv -funsigned -fopenmp
! Forms that the checks must leave as they are.
module valid_forms_io
  implicit none
  type item
    integer :: number = 1
  contains
    procedure :: show
    generic :: write(formatted) => show
  end type
contains
  subroutine show(self, unit, style, widths, status, message)
    class(item), intent(in) :: self
    integer, intent(in) :: unit, widths(:)
    character(*), intent(in) :: style
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write (unit, '(i1)') self%number
  end subroutine
end module

program valid_forms
  use valid_forms_io
  implicit none
  character(4) :: text
  integer :: whole(4:5) = [1, 2], i, total
  integer(1) :: steps
  real, allocatable :: converted(:)
  unsigned :: hash

  write (text, '(dt)') item()
  if (text /= '1') error stop 1
  converted = whole
  if (lbound(converted, 1) /= 4) error stop 2
  if (size(between(2, whole(5) + 2)) /= 3) error stop 3
  hash = huge(hash)
  hash = hash + 2u
  if (hash /= 1u) error stop 4
  steps = -100
  total = 0
  do i = 1, 20
    !$omp atomic
    steps = steps + 1_1
    total = total + steps
  end do
  if (total /= -1790) error stop 5
contains
  function between(first, last)
    integer, intent(in) :: first, last
    integer :: between(first:last)
    between = 0
  end function
end program
