program dangling_reallocated
  integer, allocatable, target :: list(:)
  integer, pointer :: first
  list = [1, 2]
  first => list(1)
  list = [list, 3]
  print *, first  ! mistake: target of first no longer
end program
