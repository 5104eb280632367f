program dangling_result
  real, pointer :: p(:)
  p => ramp(3)
  print *, p  ! mistake: target of p no longer
contains
  function ramp(n)
    integer, intent(in) :: n
    real, pointer :: ramp(:)
    real, target :: values(n)
    values = 1
    ramp => values
  end function
end program
