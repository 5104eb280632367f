program call_too_many_arguments
  real :: a(3) = 1
  call scale_by(3, a, 2.0, 1)  ! mistake: arguments is 3, not 4
end program
