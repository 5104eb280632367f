program integer_editing
  implicit none
  character(80) :: s
  integer :: i, j, k, status
  integer(1) :: tiny
  integer(8) :: wide

  write (s, '(i5, i5.3, i0, 1x, i0.4, i2)') 42, -7, -123, 5, 100
  call expect(s, '   42 -007-123 0005**')
  write (s, '(i3.0, "|", sp, i3, ss, i3, sp, i3.0, s, i2)') 0, 1, 2, 0, 3
  call expect(s, '   | +1  2    3')
  write (s, '(b8.6, o5, z4, z4.4, 1x, z0, 1x, b0)') 5, 64, 255, 255, -1, -1_1
  call expect(s, '  000101  100  FF00FF FFFFFFFF 11111111')
  write (s, '(4(i0, 1x))') -huge(0_1) - 1_1, huge(0_2), huge(0), -huge(0_8) - 1
  call expect(s, '-128 32767 2147483647 -9223372036854775808')
  write (s, '(g5.2, g0, 1x, z8)') 12, 345, 1.0
  call expect(s, '   12345 3F800000')

  s = ' 1 2 1 2 -3'
  read (s, '(i4, bz, i4, bn, i5)') i, j, k
  call check(i == 12 .and. j == 102 .and. k == -3, 'blanks')
  read (s(2:2), '(bz, i3)') i
  call check(i == 100, 'padding as zeros')
  s = '101 17 fF'
  read (s, '(b3, o3, z3)') i, j, k
  call check(i == 5 .and. j == 15 .and. k == 255, 'radices')
  s = '1,22,333'
  read (s, '(3i10)') i, j, k
  call check(i == 1 .and. j == 22 .and. k == 333, 'a comma ends a field')
  s = '-9223372036854775808'
  read (s, '(i20)') wide
  call check(wide == -huge(wide) - 1, 'the least integer')
  s = '128'
  read (s, '(i3)', iostat=status) tiny
  call check(status == 231, 'overflow')
contains
  include 'support/checks.inc'
end program
