program arithmetic_negative_root
  real :: discriminant = -4
  print *, sqrt(discriminant)  ! mistake: Invalid floating-point
end program
