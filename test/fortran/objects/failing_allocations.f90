! sources: support/failing_heap.c
! flags: -static-flang-libs -Wl,--wrap=malloc,--wrap=free
! The heap runs out at each allocation of a deep copy in turn. STAT= says so, and nothing is lost.
program failing_allocations
  implicit none
  interface
    subroutine allow_allocations(count) bind(c)
      use iso_c_binding
      integer(c_int), value :: count
    end subroutine
    integer(c_int) function live_allocations() bind(c)
      use iso_c_binding
    end function
  end interface
  type :: text
    character(:), allocatable :: s
    class(*), allocatable :: tag
  end type
  type :: node
    integer, allocatable :: values(:)
    class(node), allocatable :: below(:)
    type(text) :: names(2)
  end type
  type :: sized(n)
    integer, len :: n
    real :: first(n), second(n)
  end type
  integer, parameter :: depth = 50
  class(node), allocatable :: tree(:), level(:), copy(:)
  type(sized(3)) :: mold
  type(sized(:)), allocatable :: like(:)
  character(60) :: message
  integer :: i, status, before, allowed

  do i = 1, depth
    allocate(level(2))
    level(2)%values = [i]
    level(1)%names(2) = text('name', i)
    call move_alloc(tree, level(1)%below)
    call move_alloc(level, tree)
  end do
  before = live_allocations()

  do allowed = 0, 10 * depth
    call allow_allocations(allowed)
    allocate(copy, source=tree, stat=status, errmsg=message)
    call allow_allocations(-1)
    if (status == 0) exit
    if (allocated(copy) .or. index(message, 'not enough memory') == 0) error stop 1
    if (live_allocations() /= before) error stop 2
  end do
  ! More than the data's own allocations: the queue took some too.
  if (status /= 0 .or. allowed <= 4 * depth) error stop 3
  if (any(copy(1)%below(2)%values /= [depth - 1])) error stop 4

  call allow_allocations(0)
  deallocate(copy, stat=status)
  call allow_allocations(-1)
  if (status == 0 .or. .not. allocated(copy)) error stop 5
  deallocate(copy)
  if (live_allocations() /= before) error stop 6

  do allowed = 0, 5
    call allow_allocations(allowed)
    allocate(like(2), mold=mold, stat=status)
    call allow_allocations(-1)
    if ((status == 0) .neqv. (allowed == 5)) error stop 7
    if (status == 0) deallocate(like)
    if (live_allocations() /= before) error stop 8
  end do
end program
