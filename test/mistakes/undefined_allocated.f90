program undefined_allocated
  integer, allocatable :: counts(:)
  allocate (counts(10))
  counts(3) = counts(3) + 1  ! mistake: counts is used before
end program
