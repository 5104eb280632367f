program memory_deallocated_twice
  real, allocatable :: a(:)
  allocate (a(10))
  deallocate (a)
  deallocate (a)  ! mistake: not allocated
end program
