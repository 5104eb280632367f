! flags: -fpermissive
program forgiven_mistakes
  type base
    integer :: id = 1
  end type
  type, extends(base) :: wider
    integer :: extra = 2
  end type
  type(wider), allocatable :: plain(:)
  class(wider), allocatable :: open(:)
  real :: x
  allocate (plain(2), open(3))
  plain(2)%id = 5
  if (consumed(plain) /= 6) stop 1   ! warning: could give it a target that is not TYPE(wider)
  if (consumed(open) /= 3) stop 2   ! warning: could give it a target that is not CLASS(wider)
  if (allocated(plain) .or. allocated(open)) stop 3
  x = .true.   ! warning: is taken as an integer
  if (x /= 1) stop 4
contains
  integer function consumed(all) result(consumed)   ! warning: has the function's own name
    class(base), allocatable :: all(:)
    consumed = sum(all%id)
    deallocate (all)
  end function
end program
