! flags: -Mbounds
! exit: 2
! stderr: Subscript out of range for array a
! stderr: subscript=0
program vector_subscript
  integer :: a(5), v(2)
  v = [1, 0]
  a = 1
  print *, a(v)
end program
