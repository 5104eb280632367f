program memory_used_after_move
  real, allocatable :: a(:), b(:)
  a = [1, 2]
  call move_alloc(a, b)
  print *, a(1)  ! mistake: a is not allocated
end program
