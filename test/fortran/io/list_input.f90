program list_input
  implicit none
  integer :: a(6), n, status
  real :: x
  complex :: c
  logical :: p(2)
  character(8) :: words(3)
  character(40) :: s

  open (10, status='scratch')
  write (10, '(a)') '2*7, ,2*', ' 9 / ignored', '1.5d0 (1,', ' -2) T .false.', '''it''''s'' bare "a', 'b"', '3 4 5 6', '1 / 2'
  rewind 10
  a = -1
  read (10, *) a
  call check(all(a == [7, 7, -1, -1, -1, 9]), 'repeats and null values')
  read (10, *) x, c, p
  call check(x == 1.5 .and. c == (1, -2) .and. p(1) .and. .not. p(2), 'values across records')
  read (10, *) words
  call expect(words(1) // words(2) // words(3), 'it''s    bare    ab')
  read (10, *) n, a(1:n)
  call check(all(a(1:3) == [4, 5, 6]), 'an item that depends on an earlier one')
  read (10, *) a(1:2)
  call check(a(1) == 1 .and. a(2) == 5, 'a slash')
  read (10, *, iostat=status) n
  call check(status == -1, 'end of file')

  s = '1,5;(2,5;3)'
  read (s, *, decimal='comma') x, c
  call check(x == 1.5 .and. c == (2.5, 3), 'semicolons')
  s = '1.5'
  read (s, *) c
  call check(c == 1.5, 'a real for a complex')
  read (s, *, iostat=status) n
  call check(status > 0, 'a real for an integer')
contains
  include 'support/checks.inc'
end program
