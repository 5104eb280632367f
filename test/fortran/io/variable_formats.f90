program variable_formats
  implicit none
  character(30) :: s
  integer :: i, n

  n = 3
  write (s, 10) 1, 2, 3, 2.5
10 format(<n>i<n - 1>, f<2 * n>.<n>)
  call expect(s, ' 1 2 3 2.500')
  write (s, 20) (i, i=1, 4)
20 format(4i<i>)
  call expect(s, '1 2  3   4')
  do n = 0, 2, 2
    write (s, 30) (7, i=1, n), 'end'
    call expect(s, repeat('[7]', n) // repeat(' ', n) // 'end')
  end do
30 format(<n>('[', i1, ']'), <n>x, a)
contains
  include 'support/checks.inc'
end program
