program call_element_too_late
  real :: a(6) = 1
  call scale_by(3, a(5), 2.0)  ! mistake: a, has 8 bytes, but the dummy x has 12
end program
