! sources: support/event_log.f90
! Intrinsic assignment uses the type-bound assignment of a component's declared type.
module parts
  use event_log
  implicit none
  type :: counted
    integer :: id = -1
  contains
    procedure :: each
    generic :: assignment(=) => each
  end type
  type, extends(counted) :: special
  contains
    procedure :: each => each_special
  end type
  type :: rowwise
    integer :: id = 0
  contains
    procedure, pass(to) :: from_number
    generic :: assignment(=) => from_number
  end type
  type :: inner
    type(counted) :: part
  end type
  type :: holder
    integer :: before = 0
    type(counted) :: fixed(2)
    type(rowwise) :: inconsistent
    class(counted), allocatable :: dynamic
    type(inner), allocatable :: nested(:)
    class(*), allocatable :: anything
    type(counted), pointer :: lent => null()
    integer :: after = 0
  end type
contains
  impure elemental subroutine each(to, from)
    class(counted), intent(inout) :: to
    class(counted), intent(in) :: from
    call note('old', to%id)
    to%id = from%id + 10
  end subroutine
  impure elemental subroutine each_special(to, from)
    class(special), intent(inout) :: to
    class(counted), intent(in) :: from
    call note('special', to%id)
    to%id = from%id + 20
  end subroutine
  subroutine from_number(to, from)
    class(rowwise), intent(inout) :: to
    integer, intent(in) :: from
    to%id = -from
  end subroutine
  function copy_of(x) result(r)
    type(holder), intent(in) :: x
    type(holder), allocatable :: r
    allocate(r, source=x)
  end function
end module

program component_assignment
  use parts
  implicit none
  type(holder) :: a, b
  type(counted), target :: shared

  b%before = 1; b%after = 2; b%fixed%id = [3, 4]; b%inconsistent%id = 5; b%lent => shared
  allocate(b%dynamic, source=special(6))
  allocate(b%nested(0:0), source=inner(counted(7)))
  allocate(b%anything, source=counted(8))
  call expect('SOURCE=', '')

  a%fixed%id = [1, 2]
  a = b
  call expect('first', 'old1 old2 special-1 old-1')
  call check(a)
  a = b
  call expect('allocatables start afresh', 'old13 old14 special-1 old-1')
  call check(a)
  a = copy_of(b)
  call expect('from a result', 'old13 old14 special-1 old-1')
  call check(a)
  a = holder(fixed=counted(0))
  call expect('from nothing', 'old13 old14')
  if (allocated(a%dynamic) .or. allocated(a%nested) .or. allocated(a%anything)) error stop 1
contains
  subroutine check(x)
    type(holder), intent(in) :: x
    if (x%before /= 1 .or. x%after /= 2 .or. x%inconsistent%id /= 5) error stop 2
    if (any(x%fixed%id /= [13, 14]) .or. .not. associated(x%lent, shared)) error stop 3
    if (x%dynamic%id /= 26 .or. .not. same_type_as(x%dynamic, b%dynamic)) error stop 4
    if (lbound(x%nested, 1) /= 0 .or. x%nested(0)%part%id /= 17) error stop 5
    select type (held => x%anything)
    type is (counted)
      if (held%id /= 8) error stop 6
    class default
      error stop 7
    end select
  end subroutine
end program
