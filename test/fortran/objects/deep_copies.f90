! Copies own their data, whatever the target held before, and however the two sides are related.
program deep_copies
  implicit none
  type :: text
    character(:), allocatable :: s
  end type
  type :: record
    real, allocatable :: grid(:, :)
    integer, allocatable :: number
    type(text) :: title, notes(2)
    type(text), allocatable :: lines(:)
    class(*), allocatable :: anything(:)
    type(record), allocatable :: next
  end type
  call run
  call bounds
contains
  function numbered(n) result(r)
    integer, intent(in) :: n
    type(record) :: r
    integer :: i
    allocate(r%grid(0:n, 2), source=real(n))
    r%number = n
    r%title%s = repeat('t', n)
    r%notes(2)%s = repeat('n', n)
    r%lines = [(text(repeat('l', i)), i = 1, n)]
    r%anything = [repeat('a', n), repeat('b', n)]
  end function

  subroutine check(r, n)
    type(record), intent(in) :: r
    integer, intent(in) :: n
    if (any(lbound(r%grid) /= [0, 1]) .or. any(ubound(r%grid) /= [n, 2])) error stop 1
    if (any(r%grid /= n) .or. r%number /= n .or. len(r%title%s) /= n) error stop 2
    if (allocated(r%notes(1)%s) .or. r%notes(2)%s /= repeat('n', n)) error stop 3
    if (size(r%lines) /= n .or. r%lines(n)%s /= repeat('l', n)) error stop 4
    select type (words => r%anything)
    type is (character(*))
      if (len(words) /= n .or. words(2) /= repeat('b', n)) error stop 5
    class default
      error stop 6
    end select
  end subroutine

  subroutine run
    type(record), target :: a, b, table(3, 2)
    type(record), pointer :: alias
    type(record), allocatable :: list(:)
    integer :: i

    a = numbered(3)
    b = a
    a%grid = 0; a%title%s(:) = '?'; a%lines(3)%s = ''; a%number = 0
    call check(b, 3)

    ! The same number of bytes, in another shape and type.
    deallocate(a%grid); allocate(a%grid(2, 4))
    a%anything = [1_2, 2_2, 3_2]
    a = b
    call check(a, 3)
    a = numbered(1)
    call check(a, 1)

    alias => a
    a = alias
    call check(a, 1)
    a%next = b
    a%next%next = a
    call check(a%next%next%next, 3)
    a = a%next
    call check(a, 3)
    call check(a%next, 1)

    table = numbered(2)
    table(1:3:2, :) = b
    table(:, 2) = table(3:1:-1, 1)
    table(2:3, 1) = table(1:2, 1)
    call check(table(2, 1), 3)
    call check(table(3, 1), 2)
    call check(table(2, 2), 2)

    allocate(list(0))
    do i = 1, 4
      list = [list, numbered(i)]
    end do
    list = list(4:2:-1)
    do i = 1, 3
      call check(list(i), 5 - i)
    end do
  end subroutine

  ! An implied conversion keeps a whole array's bounds, and its being unallocated.
  subroutine bounds
    integer, allocatable :: whole(:, :)
    real, allocatable :: converted(:, :)
    type(record) :: r
    r = record(grid=whole, title=text(), notes=text())
    if (allocated(r%grid)) error stop 7
    allocate(whole(-1:0, 3:3), source=4)
    r = record(grid=whole, title=text(), notes=text())
    if (any(lbound(r%grid) /= [-1, 3]) .or. any(r%grid /= 4)) error stop 8
    converted = whole
    if (any(lbound(converted) /= [-1, 3])) error stop 9
    deallocate(converted)
    converted = real(whole)
    if (any(lbound(converted) /= 1)) error stop 10
  end subroutine
end program
