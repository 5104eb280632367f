module rows
  implicit none
  type :: row(n)
    integer, len :: n
    integer :: cells(0:n - 1)
    character(n) :: label = 'none'
    integer :: rank = 7
  end type
  type, extends(row) :: weighted(m)
    integer, len :: m
    real :: weights(m)
  end type
  type :: sheet(k)
    integer, len :: k
    type(row(2)) :: heading = row(2)([1, 2], 'hi')
    type(row(1)) :: pair(2) = [row(1)([3]), row(1)([4], 'x')]
    type(row(2)) :: body(k) = row(2)(5)
  end type
  type(row(3)), parameter :: first = row(3)([10, 20, 30], 'a')
  type(row(*)), parameter :: several(2:4) = [row(2)([1, 2]), row(2)([3, 4]), row(2)(9)]
  type(weighted(2, 1)), parameter :: heavy = weighted(2, 1)(cells=[5, 6], weights=0.5)
  type(row(3)) :: copy = first
  type(row(2)) :: listed(3)
  data listed(1)%cells /8, 9/, listed(2:3)%cells(1) /2*4/, listed(2)%label /'long'/
end module

program constants_with_lengths
  use rows
  implicit none
  type :: link(n)
    integer, len :: n
    type(row(n + 1)) :: inner
    integer, pointer :: to
  end type
  integer, parameter :: twenty = first%cells(1), lower = lbound(several(3)%cells, 1)
  character(*), parameter :: name = first%label // heavy%label
  integer, target, save :: goal = 11
  type(link(2)) :: chain
  type(row(2)) :: whole(2)
  type(sheet(3)) :: page
  class(*), allocatable :: like
  integer :: i
  data (chain%inner%cells(i), i = 0, 2) /1, 2, 3/, chain%inner%label(2:) /'yz'/, chain%to /goal/
  data whole /row(2)([1, 2]), row(2)([3, 4], 'ab')/

  if (twenty /= 20 .or. lower /= 0 .or. name /= 'a  no' .or. first%rank /= 7) error stop 1
  if (any([(several(i)%cells(1), i = 2, 4)] /= [2, 4, 9]) .or. several%n /= 2) error stop 2
  if (any(several%cells(0) /= [1, 3, 9]) .or. total(heavy%row) /= 11 .or. heavy%weights(1) /= 0.5) error stop 3
  copy%cells(0) = 0
  if (total(copy) /= 50 .or. total(first) /= 60) error stop 4

  if (any(listed%cells(1) /= [9, 4, 4]) .or. listed(2)%label /= 'lo' .or. listed(3)%rank /= 7) error stop 5
  if (total(chain%inner) /= 6 .or. chain%inner%label /= 'nyz' .or. chain%to /= 11) error stop 6
  if (total(whole(2)) /= 7 .or. whole(2)%label /= 'ab') error stop 7

  call check_defaults(page)
  page%heading%cells = 0
  page%pair(2)%label = '?'
  page%body(3)%cells = 0
  allocate (like, mold=page)
  select type (like)
  type is (sheet(*))
    call check_defaults(like)
  end select
  call reset(page)
  call check_defaults(page)
  call check_defaults(sheet(3)())
contains
  integer function total(r)
    type(row(*)), intent(in) :: r
    total = sum(r%cells)
  end function
  subroutine reset(s)
    type(sheet(*)), intent(out) :: s
  end subroutine
  subroutine check_defaults(s)
    type(sheet(*)), intent(in) :: s
    if (total(s%heading) /= 3 .or. s%heading%label /= 'hi' .or. total(s%body(3)) /= 10) error stop 8
    if (any(s%pair%cells(0) /= [3, 4]) .or. s%pair(2)%label /= 'x') error stop 9
  end subroutine
end program
