program bounds_shapes_differ
  real, allocatable :: a(:), b(:)
  allocate (a(3), b(4), source=1.0)
  print *, a + b  ! mistake: Shapes do not conform
end program
