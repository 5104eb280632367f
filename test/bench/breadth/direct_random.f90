! Measures unformatted and formatted direct access in a scattered order.
program direct_random
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 18000
  real(dp) :: v(32), s
  integer :: u, f, r, k, length
  inquire (iolength=length) v
  open (newunit=u, status='scratch', access='direct', recl=length)
  open (newunit=f, status='scratch', access='direct', form='formatted', recl=40)
  do k = 1, 5000
    v = k
    write (u, rec=k) v
    write (f, '(i10,a)', rec=k) k, ' entry'
  end do
  s = 0
  do r = 1, nrep
    read (f, '(i10)', rec=mod(7919*r, 5000) + 1) k
    read (u, rec=k) v
    v = v + 1
    write (u, rec=mod(31*k, 5000) + 1) v
    s = s + v(2)
  end do
  print '(es16.8)', s
end program
