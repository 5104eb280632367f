! A conversion that is written out has lower bounds of 1; one that assignment implies keeps them.
program conversion_bounds
  implicit none
  integer :: given(4:6) = 1
  real, allocatable :: implied(:), written(:)
  implied = given
  written = real(given)
  if (lbound(implied, 1) /= 4 .or. lbound(written, 1) /= 1) error stop 1
end program
