! sources: support/event_log.f90
! Every event that finalizes an object (F2023 7.5.6.3), and some that must not.
module resources
  use event_log
  implicit none
  type :: resource
    integer :: id = 0
  contains
    final :: release
  end type
  type :: owner
    type(resource), allocatable :: held
    type(resource), pointer :: lent => null()
  end type
  ! A specification expression is pure, so only a leak could show that this is not finalized.
  type :: buffer
    integer, pointer :: data(:) => null()
  contains
    final :: free_buffer
  end type
contains
  pure subroutine free_buffer(x)
    type(buffer), intent(inout) :: x
    deallocate(x%data)
  end subroutine
  pure type(buffer) function made_buffer(n)
    integer, intent(in) :: n
    allocate(made_buffer%data(n))
  end function
  pure integer function size_of(x)
    type(buffer), intent(in) :: x
    size_of = size(x%data)
  end function
  impure elemental subroutine release(x)
    type(resource), intent(inout) :: x
    call note('f', x%id)
  end subroutine
  impure elemental function made(id)
    integer, intent(in) :: id
    type(resource) :: made
    made%id = id
  end function
  function made_allocatable(id) result(r)
    integer, intent(in) :: id
    class(resource), allocatable :: r
    allocate(r)
    r%id = id
  end function
  function made_owner(id) result(r)
    integer, intent(in) :: id
    type(owner) :: r
    allocate(r%held)
    r%held%id = id
  end function
  function made_pointer(id) result(r)
    integer, intent(in) :: id
    type(resource), pointer :: r
    allocate(r)
    r%id = id
  end function
  integer function id_of(x)
    class(resource), intent(in) :: x
    call note('use', x%id)
    id_of = x%id
  end function
  subroutine locals(early)
    logical, intent(in) :: early
    type(resource) :: plain
    type(resource), save :: kept
    type(resource), allocatable :: never
    plain%id = 1
    kept%id = 2
    if (early) return
    plain%id = 3
  end subroutine
  subroutine automatic(n)
    integer, intent(in) :: n
    type(resource) :: row(n)
    row%id = [4, 5]
  end subroutine
  subroutine reset(x)
    class(resource), intent(out), optional :: x
    if (present(x)) call note('in', x%id)
  end subroutine
  impure elemental subroutine reset_each(x)
    type(resource), intent(out) :: x
    call note('in', x%id)
  end subroutine
  subroutine reset_allocatable(x)
    type(resource), allocatable, intent(out) :: x
    if (allocated(x)) error stop 1
  end subroutine
  subroutine reset_pointer(x)
    type(resource), pointer, intent(out) :: x
    x => null()
  end subroutine
end module

program final_events
  use resources
  implicit none
  type(resource) :: a, b, row(2)
  type(resource), allocatable :: one, other, many(:)
  class(*), allocatable :: anything
  type(resource), pointer :: p, q
  type(owner) :: o
  integer :: i

  call locals(.true.); call expect('RETURN', 'f1')
  call locals(.false.); call expect('END', 'f3')
  call automatic(2); call expect('automatic array', 'f4 f5')

  do i = 1, 4
    block
      type(resource) :: inner
      inner%id = i
      if (i == 1) cycle
      if (i == 2) go to 10
      if (i == 4) exit
    end block
10  call note('after', i)
  end do
  call expect('ways out of a BLOCK', 'f1 f2 after2 f3 after3 f4')

  allocate(one, p); one%id = 1; p%id = 2
  deallocate(one); deallocate(p); call expect('DEALLOCATE', 'f1 f2')

  a%id = 1; b%id = 2
  a = b; call expect('assignment', 'f1')
  row%id = [3, 4]
  row = b; call expect('assignment of a scalar', 'f3 f4')
  one = b; call expect('assignment that allocates', '')
  one%id = 5
  one = b; call expect('assignment to an allocatable', 'f5')
  many = row; many%id = [6, 7]
  many = row(1:1); call expect('assignment that reshapes', 'f6 f7')
  anything = b
  anything = 1; call expect('assignment that changes the type', 'f2')
  a = resource(8); call expect('a constructor is not finalized', 'f2')

  a = made(1); call expect('function result', 'f8 f1')
  i = id_of(made_allocatable(2)); call expect('allocatable result', 'use2 f2')
  if (id_of(made(3)) == 3) call note('then', 0)
  call expect('result in a condition', 'use3 f3 then0')
  associate (name => made(4))
    call note('body', name%id)
  end associate
  call expect('result as a selector', 'body4 f4')
  block
    integer :: sized(size_of(made_buffer(5)))
    if (size(sized) /= 5) error stop 2
  end block
  row%id = [1, 2]
  row = made([3, 4]); call expect('elemental results', 'f1 f2 f3 f4')
  row = [(made(i), i = 5, 6)]; call expect('results in an implied DO', 'f3 f4 f5 f6')
  row = [made_allocatable(7), b]; call expect('result in a constructor', 'f5 f6 f7')
  p => made_pointer(6); call expect('pointer result', '')

  a%id = 1
  call reset(a); call reset(); call expect('INTENT(OUT)', 'f1 in0')
  row%id = [2, 3]
  call reset_each(row); call expect('elemental INTENT(OUT)', 'f2 in0 f3 in0')
  one%id = 4
  call reset_allocatable(one); call expect('allocatable INTENT(OUT)', 'f4')
  q => p
  call reset_pointer(q); call expect('pointer INTENT(OUT)', '')

  allocate(one, source=b); allocate(other, mold=b); call expect('SOURCE= and MOLD=', '')
  other%id = 5
  call move_alloc(one, other); call expect('MOVE_ALLOC', 'f5')

  o = made_owner(1); call expect('component of a result', 'f1')
  o%lent => p
  o = owner(); call expect('component that is replaced', 'f1')
  deallocate(p)
end program
