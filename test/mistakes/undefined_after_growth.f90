program undefined_after_growth
  real, allocatable :: a(:), larger(:)
  a = [1, 2]
  allocate (larger(4))
  larger(:2) = a
  call move_alloc(larger, a)
  print *, maxval(a)  ! mistake: a is used before
end program
