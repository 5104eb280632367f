program arithmetic_shift_too_far
  integer :: places = 40
  print *, ishft(1, places)  ! mistake: out of range
end program
