program bounds_section
  real :: a(5) = 1
  integer :: n = 6
  print *, sum(a(2:n))  ! mistake: out of range for array a
end program
