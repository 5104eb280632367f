program arithmetic_midpoint
  integer :: low = 2000000000, high = 2100000000
  print *, (low + high)/2  ! mistake: 2000000000 + 2100000000
end program
