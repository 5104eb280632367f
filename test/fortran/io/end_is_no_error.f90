! exit: 2
! stderr: FIO-F-217/list-directed read/internal file/End of file.
program end_is_no_error
  character(2) :: s = ' '
  read (s, *, err=10) i
10 end program
