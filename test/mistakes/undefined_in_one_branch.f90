program undefined_in_one_branch
  real :: rate
  if (command_argument_count() > 0) rate = 0.5
  print *, 100*rate  ! mistake: rate is used before
end program
