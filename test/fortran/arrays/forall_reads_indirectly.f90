! FORALL, WHERE and array assignment evaluate first, however a function reaches the target.
module routes
  implicit none
  abstract interface
    pure integer function getter(i)
      integer, intent(in) :: i
    end function
  end interface
  type hook
    procedure(getter), pointer, nopass :: get => null()
  end type
  type reader
  contains
    procedure :: at
    procedure :: each
  end type
  procedure(getter), pointer :: current => null()
  integer :: table(5)
  integer, target :: cells(5)
  integer(8) :: address
contains
  pure integer function at(self, i)
    class(reader), intent(in) :: self
    integer, intent(in) :: i
    at = table(i)
  end function
  elemental integer function each(self, i)
    class(reader), intent(in) :: self
    integer, intent(in) :: i
    each = table(i)
  end function
  elemental integer function relay(i)
    integer, intent(in) :: i
    relay = current(i)
  end function
  elemental integer function relay_hook(by, i)
    type(hook), intent(in) :: by
    integer, intent(in) :: i
    relay_hook = by%get(i)
  end function
  pure integer function apply(f, i)
    procedure(getter) :: f
    integer, intent(in) :: i
    apply = f(i)
  end function
  elemental integer function by_address(i)
    integer, intent(in) :: i
    integer :: there(5)
    pointer (p, there)
    p = address
    by_address = there(i)
  end function
  function reversed(n)
    integer, intent(in) :: n
    integer :: reversed(n), i
    do i = 1, n
      reversed(i) = by_address(n + 1 - i)
    end do
  end function
  subroutine expect(got, wanted, code)
    integer, intent(in) :: got(:), wanted(:), code
    if (any(got /= wanted)) error stop code
  end subroutine
end module

subroutine through_internal_procedure()
  use routes
  implicit none
  integer, parameter :: start(5) = [1, 2, 3, 4, 5], shifted(5) = [1, 1, 2, 3, 4]
  integer :: a(5), before(5), i
  type(hook) :: h
  before = shifted
  current => peek
  h%get => peek
  a = start
  forall (i = 2:5) a(i) = h%get(i - 1)
  call expect(a, shifted, 1)
  a = start
  forall (i = 2:5) a(i) = relay(i - 1)
  call expect(a, shifted, 2)
  a = start
  forall (i = 2:5) a(i) = apply(current, i - 1)
  call expect(a, shifted, 3)
  a = start
  a = relay(before)
  call expect(a, shifted, 4)
  a = start
  a = relay_hook(h, before)
  call expect(a, shifted, 5)
  a = start
  where (relay(before) > 0) a = 0
  call expect(a, [0, 0, 0, 0, 0], 6)
  a = start
  forall (i = 2:5, current(i - 1) > 0) a(i) = 0
  call expect(a, [1, 0, 0, 0, 0], 7)
  a = start
  forall (i = 2:5) a(current(i - 1) + 1) = 1
  call expect(a, [1, 1, 1, 1, 1], 8)
contains
  pure integer function peek(j)
    integer, intent(in) :: j
    peek = a(j)
  end function
end subroutine

subroutine through_binding()
  use routes
  implicit none
  class(reader), allocatable :: r
  integer :: i
  allocate (r)
  table = [1, 2, 3, 4, 5]
  forall (i = 2:5) table(i) = r%at(i - 1)
  call expect(table, [1, 1, 2, 3, 4], 10)
  table = r%each([5, 4, 3, 2, 1])
  call expect(table, [4, 3, 2, 1, 1], 11)
end subroutine

subroutine through_storage(n)
  use routes
  implicit none
  integer, intent(in) :: n
  integer :: a(5), b(5), c(5), i
  equivalence (b, c)
  address = loc(a)
  a = [1, 2, 3, 4, 5]
  forall (i = 2:5) a(i) = by_address(i - 1)
  call expect(a, [1, 1, 2, 3, 4], 20)
  a = reversed(n)
  call expect(a, [4, 3, 2, 1, 1], 21)
  b = [1, 2, 3, 4, 5]
  forall (i = 2:5) b(i) = c(i - 1)
  call expect(b, [1, 1, 2, 3, 4], 22)
  associate (other => b)
    forall (i = 2:5) b(i) = other(i - 1)
  end associate
  call expect(b, [1, 1, 1, 2, 3], 23)
end subroutine

program forall_reads_indirectly
  call through_internal_procedure()
  call through_binding()
  call through_storage(5)
end program
