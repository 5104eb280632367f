program call_without_needed_interface
  real :: a(3) = 1
  call show_all(a)  ! mistake: the dummy x is REAL(4), DIMENSION(:)
end program
