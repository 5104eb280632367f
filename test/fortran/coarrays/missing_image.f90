! exit: 2
! stderr: There is no image 0
program missing_image
  integer :: x[*]
  x[this_image() - this_image()] = 1
end program
