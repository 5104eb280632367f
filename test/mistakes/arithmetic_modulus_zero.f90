program arithmetic_modulus_zero
  integer :: step = 4, every = 0
  if (mod(step, every) == 0) print *, step  ! mistake: every is 0
end program
