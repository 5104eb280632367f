! Array, polymorphic and deferred-length pointers that start out associated.
module targets
  implicit none
  type :: base
    integer :: id = 1
  end type
  type, extends(base) :: child
    real :: weight = 2
  end type
  integer, target :: numbers(-1:4) = [1, 2, 3, 4, 5, 6], single = 9
  character(5), target :: word = 'hello'
  type(child), target :: children(2)
  type :: holder
    integer :: count = 0
    integer, pointer :: evens(:) => numbers(0::2), one => single
    class(base), pointer :: first => children(1)
  end type
  integer, pointer :: whole(:) => numbers
  class(*), pointer :: anything(:) => numbers(4:3:-1)
end module

program initial_descriptors
  use targets
  implicit none
  character(:), pointer :: part => word(2:4)
  class(base), pointer :: family(:) => children
  real, pointer :: weights(:) => children%weight
  type(holder) :: plain, built
  type(holder), allocatable :: later

  if (lbound(whole, 1) /= -1 .or. .not. associated(whole, numbers)) error stop 1
  if (part /= 'ell' .or. len(part) /= 3 .or. any(weights /= [2, 2])) error stop 2
  if (.not. same_type_as(family, children) .or. size(family) /= 2) error stop 3
  select type (anything)
  type is (integer)
    if (any(anything /= [6, 5])) error stop 4
  class default
    error stop 5
  end select
  built = holder(count=single)
  allocate (later)
  call check(plain)
  call check(built)
  call check(later)
  call check(holder())
  deallocate (later)
contains
  subroutine check(h)
    type(holder), intent(in) :: h
    if (any(h%evens /= [2, 4, 6]) .or. lbound(h%evens, 1) /= 1) error stop 6
    if (.not. associated(h%one, single) .or. .not. same_type_as(h%first, children)) error stop 7
  end subroutine
end program
