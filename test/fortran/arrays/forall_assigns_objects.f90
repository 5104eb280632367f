! A FORALL that reads what it assigns still reallocates, finalizes and calls defined assignments.
module objects
  implicit none
  type base
    integer :: n = 0
  end type
  type, extends(base) :: wide
    integer, allocatable :: more(:)
  end type
  type row
    integer, allocatable :: v(:), one
    real, allocatable :: m(:, :)
    character(:), allocatable :: name, words(:)
    class(base), allocatable :: item, items(:)
    class(*), allocatable :: any
  end type
  type window
    integer, pointer :: cell => null()
  contains
    procedure, private :: put
    generic :: assignment(=) => put
  end type
  type counted
    integer, pointer :: count => null()
  contains
    procedure, private :: share
    generic :: assignment(=) => share
    final :: drop
  end type
  type text
    character(:), allocatable :: chars
  end type
  type shelf
    type(text), allocatable :: texts(:)
  end type
  interface assignment(=)
    module procedure spell
  end interface
contains
  elemental subroutine put(left, right)
    class(window), intent(inout) :: left
    integer, intent(in) :: right
    left%cell = right
  end subroutine
  pure subroutine share(left, right)
    class(counted), intent(inout) :: left
    type(counted), intent(in) :: right
    left%count = right%count
  end subroutine
  pure subroutine drop(self)
    type(counted), intent(inout) :: self
    if (associated(self%count)) deallocate (self%count)
  end subroutine
  pure type(counted) function make(n)
    integer, intent(in) :: n
    allocate (make%count, source=n)
  end function
  pure subroutine spell(left, right)
    type(text), allocatable, intent(out) :: left(:)
    character(*), intent(in) :: right
    integer :: i
    allocate (left(len(right)))
    do i = 1, len(right)
      left(i)%chars = right(i:)
    end do
  end subroutine
end module

program forall_assigns_objects
  use objects
  implicit none
  call numbers()
  call strings()
  call polymorphic()
  call defined()
contains
  subroutine numbers()
    type(row) :: r(3)
    integer :: i
    do i = 1, 3
      allocate (r(i)%v(i:2 * i - 1), source=i)
      allocate (r(i)%m(i, 2), source=real(i))
    end do
    forall (i = 1:3) r(i)%v = r(mod(i, 3) + 1)%v
    if (any([(lbound(r(i)%v), size(r(i)%v), sum(r(i)%v), i = 1, 3)] /= [2, 2, 4, 3, 3, 9, 1, 1, 1])) error stop 1
    forall (i = 1:3) r(i)%m = transpose(r(4 - i)%m) + 1
    if (any(shape(r(1)%m) /= [2, 3]) .or. any(r(1)%m /= 4) .or. any(r(3)%m /= 2)) error stop 2
    forall (i = 1:2) r(i)%v = [r(i + 1)%v, r(i)%v] * 1.5
    if (size(r(1)%v) /= 5 .or. any(r(2)%v /= [1, 4, 4, 4])) error stop 3
    r(3)%one = 5
    forall (i = 1:2) r(i)%one = r(3)%one + i
    if (r(1)%one /= 6 .or. r(2)%one /= 7) error stop 4
    forall (i = 1:3, size(r(i)%v) > 1) r(i)%v = r(3)%v(:0)
    if (size(r(1)%v) /= 0 .or. size(r(3)%v) /= 1) error stop 5
    forall (i = 1:3) r(i) = r(4 - i)
    if (size(r(1)%v) /= 1 .or. r(3)%one /= 6) error stop 6
    forall (i = 1:1) r([1, 3]) = r(3:1:-2)
    if (size(r(3)%v) /= 1 .or. r(1)%one /= 6) error stop 7
    forall (i = 1:1)
      where ([.true., .false., .true.]) r = r(3:1:-1)
    end forall
    if (size(r(1)%v) /= 1 .or. r(2)%one /= 7 .or. r(3)%one /= 6) error stop 8
  end subroutine

  subroutine strings()
    type(row) :: r(3)
    character(:), allocatable :: whole
    integer :: i
    do i = 1, 3
      r(i)%name = repeat(achar(96 + i), i)
      r(i)%words = [r(i)%name, r(i)%name]
    end do
    forall (i = 2:3) r(i)%name = r(i - 1)%name // r(i)%name
    if (r(2)%name /= 'abb' .or. r(3)%name /= 'bbccc' .or. len(r(3)%name) /= 5) error stop 10
    forall (i = 1:3) r(i)%words = [r(4 - i)%words // '!', r(4 - i)%words // '?']
    if (size(r(1)%words) /= 4 .or. len(r(1)%words) /= 4 .or. r(3)%words(4) /= 'a?') error stop 11
    whole = 'ab'
    forall (i = 1:1) whole = whole(2:) // whole
    if (whole /= 'bab') error stop 12
  end subroutine

  subroutine polymorphic()
    type(row) :: r(2)
    integer :: i
    r(1)%item = base(1)
    r(2)%item = wide(2, [3, 4])
    r(1)%items = [base(1)]
    r(2)%items = [wide(5, [6]), wide(7, [8])]
    r(1)%any = 'word'
    r(2)%any = 2.5
    forall (i = 1:2)
      r(i)%item = r(3 - i)%item
      r(i)%items = r(3 - i)%items
      r(i)%any = r(3 - i)%any
    end forall
    if (r(2)%item%n /= 1 .or. .not. same_type_as(r(2)%item, base())) error stop 20
    select type (item => r(1)%item)
    type is (wide)
      if (any(item%more /= [3, 4])) error stop 21
    class default
      error stop 22
    end select
    if (any(r(1)%items%n /= [5, 7]) .or. .not. same_type_as(r(1)%items, r(1)%item)) error stop 23
    select type (word => r(2)%any)
    type is (character(*))
      if (word /= 'word') error stop 24
    class default
      error stop 25
    end select
  end subroutine

  subroutine defined()
    integer, target :: cells(4)
    class(window), allocatable :: w(:)
    type(counted) :: c(3)
    type(shelf) :: s(2)
    integer :: i
    allocate (w(4))
    do i = 1, 4
      w(i)%cell => cells(i)
    end do
    cells = [1, 2, 3, 4]
    forall (i = 2:4) w(i) = cells(i - 1)
    if (any(cells /= [1, 1, 2, 3])) error stop 30
    forall (i = 1:4) w(i) = w(5 - i)%cell
    if (any(cells /= [3, 2, 1, 1])) error stop 31
    forall (i = 2:4, cells(i - 1) > 0) w(i) = 0
    if (any(cells /= [3, 0, 0, 0])) error stop 32
    do i = 1, 3
      allocate (c(i)%count, source=i)
    end do
    forall (i = 2:3) c(i) = make(10 * c(i - 1)%count)
    if (c(2)%count /= 10 .or. c(3)%count /= 20) error stop 33
    do i = 1, 3
      deallocate (c(i)%count)
    end do
    s(1)%texts = 'ab'
    s(2)%texts = 'xyz'
    forall (i = 1:2) s(i)%texts = s(3 - i)%texts(1)%chars
    if (size(s(1)%texts) /= 3 .or. s(2)%texts(2)%chars /= 'b') error stop 34
  end subroutine
end program
