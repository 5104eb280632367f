program saved_variables
  integer, external :: initialised, all_saved
  integer :: i
  do i = 1, 3
    if (initialised() /= i) stop 1
    if (all_saved(i) /= 10*i) stop 2
  end do
end program

integer function initialised()
  integer :: calls = 0
  calls = calls + 1
  initialised = calls
end function

integer function all_saved(n)
  integer :: automatic(n)
  save
  if (n == 1) kept = 0
  automatic = 10
  kept = kept + automatic(n)
  all_saved = kept
end function
