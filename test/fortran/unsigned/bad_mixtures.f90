! flags: -funsigned
program bad_mixtures
  unsigned :: u
  real :: a(3)
  u = 1                ! error: cannot be converted
  i = u                ! error: cannot be converted
  u = u + 1            ! error: is not defined
  print *, u < 1.0     ! error: is not defined
  print *, a(u)        ! error: integer
  print *, 256u_1      ! error: too large
  print *, max(u, 1)   ! error: must be UNSIGNED(4)
  print *, abs(u)      ! error: must be numeric and signed
end program
