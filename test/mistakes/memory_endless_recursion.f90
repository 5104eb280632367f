program memory_endless_recursion
  print *, depth(1)
contains
  recursive integer function depth(n) result(d); d = depth(n) + 1  ! mistake: Segmentation fault
  end function
end program
