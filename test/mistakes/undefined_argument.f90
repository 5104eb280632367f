program undefined_argument
  real :: radius
  print *, area(radius)
contains
  real function area(r)
    real, intent(in) :: r
    area = 3.14*r**2  ! mistake: r is used before
  end function
end program
