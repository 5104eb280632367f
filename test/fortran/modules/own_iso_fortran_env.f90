! A module of the user's hides the intrinsic one, except from USE, INTRINSIC.
module iso_fortran_env
  integer, parameter :: output_unit = 77
end module

program own
  use iso_fortran_env, only: mine => output_unit
  use, intrinsic :: iso_fortran_env, only: output_unit
  if (mine /= 77 .or. output_unit /= 6) stop 1
end program
