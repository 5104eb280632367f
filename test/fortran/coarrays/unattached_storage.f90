! More coarrays than an MPI attaches, and components that lead to the heap and the stack, while their
! owners wait in every way.
program unattached_storage
  use iso_fortran_env
  implicit none
  type :: link
    integer, pointer :: p(:) => null()
    integer(atomic_int_kind), allocatable :: tally
    real, allocatable :: large(:)
  end type
  type(link) :: shared[*]
  type(event_type) :: done[*]
  integer :: me, next, round

  me = this_image()
  next = modulo(me, num_images()) + 1
  do round = 1, 2
    call many(100)
  end do
  call through_components
contains
  recursive subroutine many(left)
    integer, intent(in) :: left
    integer(atomic_int_kind), allocatable :: a(:)[:]
    allocate (a(left + round)[*], source=me)
    sync all
    call atomic_add(a(1)[1], 1)
    a(2::2)[next] = -left
    if (left > 1) call many(left - 1)
    sync all
    if (any(a(2::2) /= -left) .or. any(a(3::2)[next] /= next)) error stop 1
    if (a(1)[1] /= 1 + num_images()) error stop 2
  end subroutine

  recursive subroutine through_components
    integer, target :: on_stack(6)
    real, allocatable :: copy(:)
    on_stack = me
    shared%p => on_stack
    allocate (shared%tally, source=0)
    allocate (shared%large(300000), source=real(me))
    sync all
    shared[next]%p(::2) = [7, 8, 9]
    call atomic_add(shared[1]%tally, me)
    copy = shared[next]%large
    if (any(copy /= next)) error stop 3
    call co_max(copy)
    if (any(shared[next]%p(5:1:-2) /= [9, 8, 7])) error stop 4
    event post (done[next])
    event wait (done)
    if (any(on_stack /= [7, me, 8, me, 9, me]) .or. any(copy /= num_images())) error stop 5
    sync all
    if (shared[1]%tally /= num_images()*(num_images() + 1)/2) error stop 6
  end subroutine
end program
