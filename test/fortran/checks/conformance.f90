! flags: -fcheck=all
! exit: 2
! stderr: Shapes do not conform for a: extents 3 and 2 in dimension 1
! stderr: conformance.f90
program conformance
  real :: a(5), b(5)
  n = 3
  b = 0
  a(1:n) = b(2:n)
end program
