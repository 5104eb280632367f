program arithmetic_real_overflow
  real :: x = 1e30
  print *, x*x  ! mistake: Floating-point overflow
end program
