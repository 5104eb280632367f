program call_wrong_precision
  real(8) :: a(3) = 1
  call scale_by(3, a, 2.0)  ! mistake: argument 2, a, is REAL(8)
end program
