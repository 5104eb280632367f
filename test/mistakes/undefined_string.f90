program undefined_string
  character(20) :: name
  print *, 'Hello ' // trim(name)  ! mistake: name is used before
end program
