program io_missing_file
  open (10, file='no such file', status='old')  ! mistake: no such file
end program
