program call_scalar_for_array
  real :: x = 1
  call scale_by(3, x, 2.0)  ! mistake: x, has 4 bytes
end program
