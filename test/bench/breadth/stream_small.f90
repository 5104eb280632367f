! Measures stream access to single bytes and numbers, in order and by POS=.
program stream_small
  implicit none
  integer, parameter :: i8 = selected_int_kind(18), nrep = 28
  integer(1) :: byte
  integer(i8) :: s
  integer :: u, r, i, k, position
  open (newunit=u, status='scratch', access='stream')
  s = 0
  do r = 1, nrep
    rewind (u)
    do i = 1, 20000
      write (u) int(mod(i + r, 100), 1), i
    end do
    rewind (u)
    do i = 1, 20000
      read (u) byte
      read (u) k
      s = s + byte + k
    end do
    do i = 1, 2000
      read (u, pos=5*mod(7919*i, 20000) + 2) k
      inquire (u, pos=position)
      s = s + k + position
    end do
  end do
  print '(i0)', s
end program
