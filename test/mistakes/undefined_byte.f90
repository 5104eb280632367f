program undefined_byte
  integer(1) :: pixels(4)
  pixels(:3) = 1
  print *, pixels(4) + 1  ! mistake: pixels is used before
end program
