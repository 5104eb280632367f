! Short strings of one length are ordered a word at a time.
program short_string_order
  implicit none
  character(32) :: a, b
  integer :: i
  do i = 1, 32
    a = repeat('m', i - 1)//'b'//repeat('z', 32 - i)
    b = repeat('m', i - 1)//char(200)//repeat('a', 32 - i)
    if (any([a(:2) < b(:2), a(:3) < b(:3), a(:7) < b(:7), a(:8) < b(:8), a(:13) < b(:13), a < b] &
            .neqv. i <= [2, 3, 7, 8, 13, 32])) error stop 1
    if (any([b(:5) <= a(:5), lle(b(:24), a(:24)), b(:0) <= a(:0)] .neqv. i > [5, 24, 0])) error stop 2
  end do
end program
