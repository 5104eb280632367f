module cells
  implicit none
  type :: cell
    integer :: value
  contains
    procedure :: with_first
  end type
  type(cell) :: grid(3) = [cell(1), cell(2), cell(3)]
contains
  elemental integer function with_first(c)
    class(cell), intent(in) :: c
    with_first = c%value + grid(1)%value
  end function
  subroutine update(some)
    class(cell) :: some(:)
    some%value = some%with_first()
  end subroutine
end module

program elemental_binding_reads_object
  use cells
  call update(grid)
  if (any(grid%value /= [2, 3, 4])) error stop 1
end program
