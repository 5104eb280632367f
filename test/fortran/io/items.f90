program items
  implicit none
  type point
    integer :: id
    real :: at(2)
  end type
  type path
    character(2) :: name
    type(point) :: ends(2)
  end type
  type(path) :: p, q
  integer, target :: a(3, 3)
  integer, pointer :: row(:)
  integer, allocatable :: none(:)
  integer :: i, j, n, status, order(3) = [3, 1, 2], v(3)
  character(60) :: s
  character(3) :: names(2) = ['abc', 'def']

  a = reshape([(i, i=1, 9)], [3, 3])
  row => a(2, 3:1:-1)
  allocate (none(0))
  write (s, '(*(i1))') a, row, none, a(order, 1), a(:, 1) + 1, transpose(a(1:2, 1:2))
  call expect(s, '1234567898523122341425')
  write (s, '(*(i1))') ((a(i, j), j=1, i), i=1, 3), i, j, (a(i, 1), i=3, 1, -2), (a(i, 1), i=5, 4), i
  call expect(s, '125369443' // '15')
  write (s, '(*(a))') names(:)(2:3), names // '!', trim(twice('x'))
  call expect(s, 'bcefabc!def!xx')

  p = path('pq', [point(1, [2., 3.]), point(4, [5., 6.])])
  write (s, '(a, 2(i2, 2f3.0))') p
  call expect(s, 'pq 1 2. 3. 4 5. 6.')
  read (s, *) q
  call check(q%ends(2)%id == 4 .and. q%ends(2)%at(2) == 6, 'a structure as input')
  write (s, '(2i2, i2, 2f3.0)') p%ends%id, point(7, 8.)
  call expect(s, ' 1 4 7 8. 8.')

  s = '7 8 9'
  read (s, *) v(order)
  call check(all(v == [8, 9, 7]), 'a vector subscript as input')
  read (s, *) row
  call check(all(a(2, :) == [9, 8, 7]), 'a strided pointer as input')
  s = '2 5 6'
  read (s, *) n, (v(i), i=1, n)
  call check(all(v == [5, 6, 7]) .and. i == 3, 'a count that has just been read')
  read (s, *, iostat=status) (a(i, 1), a(i, 2), i=1, 3)
  call check(status == -1 .and. i == 2, 'the index tells how far the input got')

  write (s(1:8), *) .true., 1, 234
  call expect(s(1:8), ' T 1 234')

  inquire (iolength=n) p, a(1, :), 1d0, (i, j=1, 2)
  call check(n == 26 + 12 + 8 + 8, 'IOLENGTH=')
contains
  function twice(text)
    character(*), intent(in) :: text
    character(2 * len(text)) :: twice
    write (twice, '(2a)') text, text
  end function

  include 'support/checks.inc'
end program
