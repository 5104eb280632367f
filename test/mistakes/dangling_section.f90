program dangling_section
  real, allocatable, target :: grid(:, :)
  real, pointer :: column(:)
  allocate (grid(4, 4), source=0.0)
  column => grid(:, 3)
  deallocate (grid)
  column = 1  ! mistake: target of column no longer
end program
