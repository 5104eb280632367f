! Measures READs that fail with IOSTAT and IOMSG, as in telling words from numbers.
program read_failures
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 410000
  character(10) :: words(4) = [character(10) :: '12', 'abc', '3.5', '']
  character(80) :: message
  integer(i8) :: s
  integer :: r, k, status
  s = 0
  do r = 1, nrep
    read (words(mod(r, 4) + 1), *, iostat=status, iomsg=message) k
    if (status == 0) s = s + k
    if (status < 0) s = s + 1
  end do
  print '(i0)', s
end program
