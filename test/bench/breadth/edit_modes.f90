! Measures rounding modes, decimal commas, blanks as zeros and tabs in formats.
program edit_modes
  implicit none
  integer, parameter :: dp = kind(1.0d0), i8 = selected_int_kind(18), nrep = 22000
  character(100) :: line
  real(dp) :: x, v(4), s
  integer :: r, k
  s = 0
  do r = 1, nrep
    x = r/7.0_dp
    write (line, '(ru,f14.3,rd,es14.5,t40,rz,f14.2,tl25,i7,tr25,dc,rc,f14.4)') x, x, x, mod(r, 1000), x
    read (line, '(f14.3,es14.5,t40,f14.2,tl25,bz,i8,bn,tr24,dc,f14.4)') v(:3), k, v(4)
    s = s + sum(v) + k
  end do
  print '(es16.8)', s
end program
