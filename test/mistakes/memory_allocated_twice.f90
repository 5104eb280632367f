program memory_allocated_twice
  real, allocatable :: a(:)
  integer :: step
  do step = 1, 2
    allocate (a(10))  ! mistake: already allocated
  end do
end program
