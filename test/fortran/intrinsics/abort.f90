! exit: 134
! stdout: written first
! native: it ends by a signal
program aborts
  print *, 'written first'
  call backtrace()
  call abort()
end program
