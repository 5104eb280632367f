! Measures unformatted records in the other byte order.
program swapped_bytes
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 270
  real(dp) :: a(50000), s
  integer :: k(50000), u, r
  open (newunit=u, status='scratch', form='unformatted', convert='big_endian')
  a = 1.5_dp
  k = 7
  s = 0
  do r = 1, nrep
    a(r) = r
    rewind (u)
    write (u) a, k
    rewind (u)
    read (u) a, k
    s = s + a(r) + k(r)
  end do
  print '(es16.8)', s
end program
