program undefined_boundary
  real(8) :: u(0:5), v(4)
  u(1:4) = 1
  v = u(0:3) + u(2:5)  ! mistake: u is used before
  print *, v
end program
