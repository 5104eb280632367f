program bad_own_value
  parameter n = n + 1   ! error: depends on itself
  print *, n
end program
