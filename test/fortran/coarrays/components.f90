program components
  implicit none
  type :: node
    integer :: value
    type(node), allocatable :: rest
  end type
  type :: box
    integer, allocatable :: items(:)
    character(:), allocatable :: name
    real, pointer :: window(:) => null()
    type(node) :: list
  end type
  type :: mesh
    integer, allocatable :: cells(:)[:]
    type(box), allocatable :: boxed[:]
  end type
  type(box), save :: shared[*], copy
  real, target :: local(6)
  integer :: me, next, last, i
  me = this_image()
  next = modulo(me, num_images()) + 1
  last = modulo(me - 2, num_images()) + 1
  if (allocated(shared[next]%items)) error stop 1
  sync all
  allocate(shared%items(0:me), source=me)
  shared%name = repeat('n', me)
  local = [(me + i, i = 1, 6)]
  shared%window => local(::2)
  shared%list = node(1, node(2, node(me)))
  sync all
  if (size(shared[next]%items) /= next + 1 .or. lbound(shared[next]%items, 1) /= 0) error stop 2
  if (shared[next]%name /= repeat('n', next) .or. len(shared[next]%name) /= next) error stop 3
  if (any(shared[next]%window /= next + [1, 3, 5])) error stop 4
  if (shared[next]%list%rest%rest%value /= next) error stop 5
  if (count_of(shared[next]%items) /= next + 1) error stop 6
  copy = shared[next]
  sync all
  shared[next]%items(0) = -me
  shared[next]%window(2) = 0
  sync all
  if (any(copy%items /= next) .or. copy%list%rest%rest%value /= next) error stop 7
  if (shared%items(0) /= -last .or. local(3) /= 0) error stop 8
  call co_broadcast(copy, num_images())
  if (copy%name /= 'n' .or. size(copy%items) /= 2) error stop 9
  call use_meshes
  call use_meshes
contains
  integer function count_of(values)
    integer, allocatable, intent(in) :: values(:)
    count_of = size(values)
  end function

  subroutine use_meshes
    type(mesh) :: one, other
    allocate(one%cells(3)[0:*], other%cells(3)[0:*], source=me)
    allocate(one%boxed[*], other%boxed[*])
    one%boxed%items = [me]
    one%cells(2) = -me
    other = one
    sync all
    if (other%cells(2)[next - 1] /= -next) error stop 10
    if (other%boxed[next]%items(1) /= next) error stop 11
  end subroutine
end program
