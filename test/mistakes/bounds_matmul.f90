program bounds_matmul
  real, allocatable :: a(:, :), b(:, :)
  allocate (a(2, 3), b(2, 3), source=1.0)
  print *, matmul(a, b)  ! mistake: Shapes do not conform
end program
