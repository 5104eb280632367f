! Measures list-directed WRITE and READ of arrays of 20,000 numbers, and repeat counts.
program list_directed_large
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 6
  real(dp) :: x(20000), s
  integer :: k(20000), u, r, i
  open (newunit=u, status='scratch')
  s = 0
  do r = 1, nrep
    x = [(sqrt(real(i + r, dp)), i = 1, 20000)]
    k = int(1000*x)
    rewind (u)
    write (u, *) x, k
    write (u, '(a)') '10000*1.5, 10000*2.5'
    rewind (u)
    read (u, *) x, k
    s = s + sum(x) + k(r)
    read (u, *) x
    s = s + sum(x)
  end do
  print '(es16.8)', s
end program
