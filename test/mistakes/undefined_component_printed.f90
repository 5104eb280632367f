program undefined_component_printed
  type point
    real :: x, y
  end type
  type(point) :: p
  p%x = 1
  print *, p  ! mistake: p%y is used before
end program
