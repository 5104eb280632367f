program arithmetic_mean_of_nothing
  integer :: total = 0, count = 0
  print *, total/count  ! mistake: count is 0
end program
