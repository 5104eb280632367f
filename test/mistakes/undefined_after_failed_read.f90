program undefined_after_failed_read
  integer :: n, status
  character(3) :: text = 'abc'
  read (text, *, iostat=status) n
  print *, n  ! mistake: n is used before
end program
