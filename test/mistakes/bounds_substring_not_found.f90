program bounds_substring_not_found
  character(8) :: line = 'no sign'
  print *, line(index(line, '='):)  ! mistake: out of range for line
end program
