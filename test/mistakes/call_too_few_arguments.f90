program call_too_few_arguments
  real :: a(3) = 1
  call scale_by(3, a)  ! mistake: arguments is 3, not 2
end program
