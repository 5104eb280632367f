! The procedures that an assignment calls cannot change its right side, by whatever route.
module holders
  implicit none
  type grid
    integer, pointer :: v(:) => null(), m(:, :) => null()
    character(:), pointer :: s => null()
  contains
    procedure :: from_vector, from_matrix, from_string
    generic :: assignment(=) => from_vector, from_matrix, from_string
  end type
  type window
    integer, pointer :: cell => null()
  end type
  type tally
    integer :: n = 0
  end type
  type link
    integer :: n = 0
    type(link), pointer :: next => null()
  contains
    final :: spoil_next
  end type
  type alias
    integer, pointer :: to(:) => null()
  end type
  interface assignment(=)
    module procedure put, count_up, point_at
  end interface
  integer :: calls(3)
  integer, target :: store(3)
contains
  subroutine from_vector(left, right)
    class(grid), intent(inout) :: left
    integer, intent(in) :: right(:)
    left%v = 0
    left%v = left%v + right
  end subroutine
  subroutine from_matrix(left, right)
    class(grid), intent(inout) :: left
    integer, intent(in) :: right(:, :)
    left%m = 0
    left%m = left%m + right
  end subroutine
  subroutine from_string(left, right)
    class(grid), intent(inout) :: left
    character(*), intent(in) :: right
    left%s = '-'
    left%s(2:) = right
  end subroutine
  elemental subroutine put(left, right)
    type(window), intent(inout) :: left
    integer, intent(in) :: right
    left%cell = 0
    left%cell = left%cell + right
  end subroutine
  impure elemental subroutine count_up(left, right)
    type(tally), intent(out) :: left
    integer, intent(in) :: right
    calls = calls + 1
    left%n = right
  end subroutine
  subroutine point_at(left, right)
    type(alias), intent(out) :: left
    integer, intent(in), target :: right(:)
    left%to => right
  end subroutine
  function stored()
    integer, pointer :: stored(:)
    stored => store
  end function
  subroutine spoil_next(self)
    type(link), intent(inout) :: self
    if (associated(self%next)) self%next%n = -1
  end subroutine
end module

program right_side_first
  use holders
  implicit none
  integer, target :: square(2, 2), cells(3)
  character(4), target :: word
  integer, pointer :: p(:)
  type(grid) :: g
  type(window) :: w(3)
  type(tally) :: t(3)
  type(link) :: head
  class(link), allocatable :: any_head
  type(link), target :: second
  type(alias) :: a
  integer :: i
  g%v => store
  g%m => square
  g%s => word
  store = [1, 2, 3]
  p => store(3:1:-1)
  g = store
  if (any(store /= [1, 2, 3])) error stop 1
  g = p
  if (any(store /= [3, 2, 1])) error stop 2
  g = stored()
  if (any(store /= [3, 2, 1])) error stop 3
  g = +g%v
  g = int(g%v)
  g = (g%v)
  g = reshape(g%v, [3])
  g = transfer(g%v, [0])
  g = (store(1) > 0 ? store : cells)
  if (any(store /= [3, 2, 1])) error stop 4
  square = reshape([1, 2, 3, 4], [2, 2])
  g = transpose(g%m)
  if (any([square] /= [1, 3, 2, 4])) error stop 5
  word = 'ab'
  g = trim(g%s)
  if (word /= '-ab') error stop 6
  g = word(2:3)
  if (word /= '-ab') error stop 7

  do i = 1, 3
    w(i)%cell => cells(4 - i)
  end do
  cells = [1, 2, 3]
  w = cells
  if (any(cells /= [3, 2, 1])) error stop 10
  w = cells + 1
  if (any(cells /= [2, 3, 4])) error stop 11
  where (cells /= 3) w = 2 * cells
  if (any(cells /= [8, 3, 4])) error stop 12
  where (cells > 0) w = 0
  if (any(cells /= 0)) error stop 13
  cells = [1, 2, 3]
  call put(w, cells + 1)
  if (any(cells /= [4, 3, 2])) error stop 14
  w = cells(3)
  if (any(cells /= 2)) error stop 15

  calls = [10, 20, 30]
  t(1) = calls(1)
  if (t(1)%n /= 10) error stop 20
  t = calls
  if (any(t%n /= [11, 21, 31])) error stop 21
  where (calls < 35) t = calls
  if (any(t%n /= [14, 24, 34])) error stop 22
  call count_up(t, calls + 0)
  if (any(t%n /= [17, 27, 37])) error stop 23

  second%n = 2
  head%next => second
  head = head%next
  if (head%n /= 2) error stop 30
  second%n = 3
  allocate (any_head)
  any_head%next => second
  any_head = second
  if (any_head%n /= 3) error stop 31
  deallocate (any_head)

  ! A right side that is declared TARGET is the variable itself.
  a = store
  if (.not. associated(a%to, store)) error stop 40
end program
