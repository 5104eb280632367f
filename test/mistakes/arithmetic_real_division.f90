program arithmetic_real_division
  real :: mass = 1, volume = 0
  print *, mass/volume  ! mistake: division by zero
end program
