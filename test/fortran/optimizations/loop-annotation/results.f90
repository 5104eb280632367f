! flags: -fenable=loop-annotation -Minfo=loop-annotation
program results
  implicit none
  integer :: a(64), b(64), scratch(2), places(64), i
  b = [(i, i = 1, 64)]
  places = 65 - b
  do concurrent (i = 1:64)  ! remark: loop-annotation:
    a(places(i)) = b(i)
  end do
  if (any(a /= places)) error stop 1
  places = 1 + command_argument_count()
  do concurrent (i = 1:64)  ! no-remark: loop-annotation:
    scratch(places(i)) = b(i)
    a(i) = scratch(places(i))
  end do
  if (any(a /= b)) error stop 2
end program
