! Measures SIND, COSD and ATAN2D, as in geodesy.
program trig_degrees
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 2300
  real(dp) :: s, a
  integer :: r, i
  s = 0
  do r = 1, nrep
    do i = 1, 1000
      a = 0.37_dp*i + mod(r, 17)
      s = s + sind(a)**2 + cosd(0.5_dp*a) + atan2d(a, 100.0_dp)
    end do
  end do
  print '(es16.8)', s
end program
