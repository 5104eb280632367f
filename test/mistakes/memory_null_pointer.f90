program memory_null_pointer
  real, pointer :: p => null()
  p = 1  ! mistake: Null pointer for p
end program
