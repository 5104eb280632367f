! Assignments see the coarrays of a right side that is a module variable.
module fields
  implicit none
  type field
    integer, allocatable :: x(:)[:]
  end type
  interface assignment(=)
    module procedure first_of
  end interface
  type(field) :: old
contains
  subroutine first_of(left, right)
    integer, intent(out) :: left
    type(field), intent(in) :: right
    left = right%x(1)[1]
  end subroutine
end module

program assigned_whole
  use fields
  implicit none
  type(field) :: new
  integer :: first
  allocate (old%x(2)[*], new%x(2)[*])
  old%x = 3 + this_image()
  sync all
  first = old
  if (first /= 4) error stop 1
  new = old
  if (any(new%x /= 3 + this_image())) error stop 2
  sync all
end program
