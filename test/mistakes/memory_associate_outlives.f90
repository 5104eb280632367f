program memory_associate_outlives
  real, allocatable :: a(:)
  a = [1, 2]
  associate (first => a(1))
    deallocate (a)
    first = 0  ! mistake: heap-use-after-free
  end associate
end program
