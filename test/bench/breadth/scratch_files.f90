! Measures creating, filling and deleting small files.
program scratch_files
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 1000
  real(dp) :: a(100), s
  integer :: u, r, bytes
  a = 1
  s = 0
  do r = 1, nrep
    open (newunit=u, status='scratch', form='unformatted')
    write (u) a
    close (u)
    open (newunit=u, file='small.tmp', status='replace', access='stream')
    write (u) a
    close (u)
    inquire (file='small.tmp', size=bytes)
    s = s + bytes
  end do
  open (newunit=u, file='small.tmp')
  close (u, status='delete')
  print '(es16.8)', s
end program
