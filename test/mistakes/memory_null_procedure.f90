program memory_null_procedure
  procedure(), pointer :: action => null()
  call action()  ! mistake: Null pointer for action
end program
