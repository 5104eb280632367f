program bounds_vector_subscript
  real :: a(3) = 1
  integer :: order(3) = [3, 1, 4]
  print *, a(order)  ! mistake: out of range for array a
end program
