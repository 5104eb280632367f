! Measures REWIND, a short WRITE and ENDFILE, as for a file of progress.
program rewrite_checkpoint
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 8300
  integer(i8) :: s
  integer :: u, r, k
  open (newunit=u, status='scratch')
  s = 0
  do r = 1, nrep
    rewind (u)
    write (u, '(i10)') r
    endfile (u)
    rewind (u)
    read (u, '(i10)') k
    s = s + k
  end do
  print '(i0)', s
end program
