! driver: flang
module shapes_of_things
  type :: box
    integer :: width = 3
  end type
  type :: lid
    real :: depth = 2
  end type
contains
  integer function total(box)
    class(box), intent(in) :: box  ! warning: a local name hides the host's
    type(lid), allocatable :: lid(:)  ! warning: a local name hides the host's
    allocate (lid(2))
    total = box%width + int(sum(lid%depth))
    block
      integer :: extra
      extra = size(lid)
      total = total + extra
    end block
  end function
end module

program names_of_host_types
  use shapes_of_things
  if (total(box(5)) /= 11) error stop 1
  call inner
contains
  subroutine inner
    type(box) :: other, box  ! warning: a local name hides the host's
    box%width = 4
    if (other%width + box%width /= 7) error stop 2
  end subroutine
end program
