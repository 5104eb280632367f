program arithmetic_power
  integer :: bits = 31
  print *, 2**bits - 1  ! mistake: 2 ** 31
end program
