program undefined_misspelt_name
  velocity = 3.0
  energy = 0.5*velocty**2  ! mistake: velocty is used before
  print *, energy, velocity
end program
