program call_array_too_small
  real :: a(3) = 1
  call scale_by(4, a, 2.0)  ! mistake: a, has 12 bytes, but the dummy x has 16
end program
