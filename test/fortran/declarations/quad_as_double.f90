! flags: -Hx,57,0x10
program quad_as_double
  real*16 :: x   ! warning: is taken as double precision
  if (kind(x) /= kind(1d0)) error stop
end program
