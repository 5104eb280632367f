! Measures arithmetic, SQRT, NINT and FLOOR of the kind with 18 digits.
program extended_reals
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 4400
  integer, parameter :: ep = selected_real_kind(18)
  real(ep) :: x(1000), s
  integer :: r, i
  x = [(1 + real(i, ep)/7, i = 1, 1000)]
  s = 0
  do r = 1, nrep
    do i = 1, 1000
      s = s + sqrt(x(i) + r)/(x(i) + 2) + nint(x(i)) + floor(x(i) - r) + max(x(i), 50.0_ep)
    end do
  end do
  print '(es16.8)', real(s, dp)
end program
