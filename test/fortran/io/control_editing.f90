program control_editing
  implicit none
  character(20) :: s, lines(4)
  character(3) :: short
  character(6) :: long
  character(4) :: pieces(2) = ['(i2,', 'i3) ']
  logical :: p, q, r
  integer :: i, j

  write (s, '(a, a5, a2, l1, l3)') 'ab', 'cd', 'efg', .true., .false.
  call expect(s, 'ab   cdefT  F')
  write (s, '(t5, "a", tl3, "b", tr4, "c", t1, "d", 20x)')
  call expect(s, 'd b a  c')
  write (s, '("it''s", i2, :, " more")') 1
  call expect(s, 'it''s 1')
  write (s, pieces) 1, 2
  call expect(s, ' 1  2')
  write (lines, '("a", i1, 2("b", i1), "c")') (i, i=1, 6)
  call expect(lines(1)(1:8) // lines(2)(1:6) // lines(3), 'a1b2b3c b4b5c b6b')
  write (lines, 10) 1, 2
10 format(i1, 2/, i1 / 'z')
  call expect(lines(1)(1:1) // lines(2)(1:1) // lines(3)(1:1) // lines(4), '1 2z')
  read (lines, '(i1//i1)') j, i
  call check(j == 1 .and. i == 2, 'slashes on input')

  s = 'abcdefgh.true. f  T'
  read (s, '(a5, a3, l6, l3, l2)') short, long, p, q, r
  call expect(short // long // '|', 'cdefgh   |')
  call check(p .and. .not. q .and. r, 'logical input')
  s = '123456'
  read (s, '(t5, i2, tl5, 1x, i1)') i, j
  call check(i == 56 .and. j == 3, 'tabs on input')
contains
  include 'support/checks.inc'
end program
