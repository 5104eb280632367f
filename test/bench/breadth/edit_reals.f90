! Measures F, E, D, EN, ES and G editing with scale factors, out and in.
program edit_reals
  implicit none
  integer, parameter :: dp = kind(1.0d0), nrep = 18000
  character(160) :: line
  real(dp) :: x, v(8), s
  integer :: r
  character(*), parameter :: form = '(f18.6,e18.9,d20.11,en18.6,es25.16e3,g18.8,1p,e16.7,0p,sp,f0.3)'
  s = 0
  do r = 1, nrep
    x = 1.0_dp/7*r
    write (line, form) x, 1/x, x*1d20, x, x*1d-100, x, -x, x
    read (line, '(f18.6,e18.9,d20.11,en18.6,es25.16e3,g18.8,e16.7,f16.3)') v
    s = s + v(1) + v(2) + v(3)*1d-20 + v(4) + v(5)*1d100 + sum(v(6:))
  end do
  print '(es16.8)', s
end program
