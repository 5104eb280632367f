! flags: -fcheck=bounds
! exit: 2
! stderr: Subscript out of range for array a
! stderr: subscript=7
program section
  real :: a(5)
  n = 8
  a(n:n - 1) = 0
  a(1:n:3) = 0
end program
