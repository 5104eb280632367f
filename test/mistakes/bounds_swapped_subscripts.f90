program bounds_swapped_subscripts
  real :: a(2, 5)
  integer :: i = 2, j = 4
  a(j, i) = 0  ! mistake: out of range for array a
end program
