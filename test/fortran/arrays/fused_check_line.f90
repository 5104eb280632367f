! flags: -O2 -fcheck=bounds
! exit: 2
! stderr: fused_check_line.f90: 10
program fused_check_line
  implicit none
  integer :: a(5), b(5), n
  n = 6 + command_argument_count()
  b = 2
  a = b
  b(2:n) = a
  print *, b
end program
