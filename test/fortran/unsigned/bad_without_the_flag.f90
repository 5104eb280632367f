program bad_without_the_flag
  unsigned :: u   ! error: needs -funsigned
  print *, 1u     ! error: needs -funsigned
end program
