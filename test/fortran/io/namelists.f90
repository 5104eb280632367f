program namelists
  implicit none
  type pair
    integer :: n
    character(3) :: tags(2)
  end type
  integer :: i, grid(0:1, 2), status
  real, allocatable :: xs(:)
  complex :: c
  logical :: on
  character(6) :: word
  type(pair) :: pairs(2)
  character(30) :: lines(4)
  namelist /all_kinds/ i, grid, xs, c, on, word, pairs
  namelist /small/ i, on

  allocate (xs(3))
  xs = 0
  grid = 0
  word = 'abcdef'
  pairs = pair(0, '')
  open (10, status='scratch', delim='apostrophe')
  write (10, '(a)') '&other i=9 /', '&ALL_KINDS I=1, grid(:,2)=2*5 ! comment', 'xs=1.5,,3 c=(1,2) on=T', &
    'word(2:3)="XY" pairs(2)%tags(2)=''z'' pairs(1)=7,"p","q" /'
  rewind 10
  read (10, nml=all_kinds)
  call check_values()
  rewind 10
  write (10, all_kinds)
  rewind 10
  i = 0
  grid = 9
  xs = 9
  word = ''
  pairs = pair(9, '9')
  read (10, all_kinds)
  call check_values()

  write (lines, nml=small)
  call expect(lines(1), ' &SMALL')
  call expect(lines(2), ' I=1          ,')
  call expect(lines(3), ' ON=T,')
  call expect(lines(4), ' /')
  lines = '&small missing=1 /'
  read (lines, small, iostat=status)
  call check(status > 0, 'a name that is not in the group')
contains
  subroutine check_values()
    call check(i == 1 .and. all(grid(:, 1) == 0) .and. all(grid(:, 2) == 5), 'integers')
    call check(all(xs == [1.5, 0., 3.]) .and. c == (1, 2) .and. on, 'other numbers')
    call check(word == 'aXYdef' .and. pairs(1)%n == 7, 'parts')
    call expect(pairs(1)%tags(2) // pairs(2)%tags(1) // pairs(2)%tags(2), 'q     z')
  end subroutine

  include 'support/checks.inc'
end program
