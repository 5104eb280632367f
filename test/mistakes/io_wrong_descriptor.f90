program io_wrong_descriptor
  write (*, '(i5)') 1.5  ! mistake: FIO-F
end program
