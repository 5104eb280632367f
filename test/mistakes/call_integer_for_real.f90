program call_integer_for_real
  real :: a(3) = 1
  call scale_by(3, a, 2)  ! mistake: is INTEGER(4), but the dummy factor is REAL(4)
end program
