program memory_not_allocated
  real, allocatable :: a(:)
  a(1) = 0  ! mistake: a is not allocated
end program
