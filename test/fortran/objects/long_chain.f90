! A chain far deeper than a thread's small stack, whose final subroutine itself uses the runtime.
! sources: support/small_stack.c
module chains
  implicit none
  type :: link
    class(link), allocatable :: next(:)
    integer, allocatable :: number
  contains
    final :: count_link
  end type
  type :: box
    type(box), allocatable :: inner
  end type
  integer, parameter :: length = 20000
contains
  impure elemental subroutine count_link(x)
    type(link), intent(inout) :: x
    type(box) :: local
    if (.not. allocated(x%number)) return
    local%inner = box(box())
    if (allocated(x%next)) x%next(1)%number = x%number + 1
    if (.not. allocated(x%next) .and. x%number /= length) error stop 1
    if (.not. allocated(x%next)) print '(a)', 'reached the end'
  end subroutine

  subroutine work() bind(c)
    class(link), allocatable :: chain(:), fresh(:)
    integer :: i
    do i = 1, length
      allocate(fresh(1))
      fresh(1)%number = 1
      call move_alloc(chain, fresh(1)%next)
      call move_alloc(fresh, chain)
    end do
    fresh = chain
  end subroutine
end module

program long_chain
  implicit none
  interface
    subroutine work_on_two_small_stacks() bind(c)
    end subroutine
  end interface
  call work_on_two_small_stacks
end program
