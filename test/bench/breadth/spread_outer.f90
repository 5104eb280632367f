! Measures outer products and distances by SPREAD, and MERGE.
program spread_outer
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 810
  real(dp), allocatable :: x(:), d(:,:)
  real(dp) :: s
  integer :: r, i, n
  n = 150 + command_argument_count()
  x = [(0.1_dp*mod(i, 31), i = 1, n)]
  s = 0
  do r = 1, nrep
    x(mod(r, n) + 1) = mod(r, 5)
    d = spread(x, 2, n)*spread(x, 1, n)
    d = merge(d, abs(spread(x, 1, n) - spread(x, 2, n)), d > 2.005_dp)
    s = s + d(mod(r, n) + 1, 9)
  end do
  print '(es16.8)', s
end program
