! A conversion that is written out has lower bounds of 1; one that assignment implies keeps them.
program conversion_bounds
  implicit none
  integer :: given(4:6) = 1
  real, allocatable :: implied(:), written(:)
  type :: holder
    real, allocatable :: values(:)
  end type
  type(holder) :: built
  built = holder(given)
  if (lbound(built%values, 1) /= 4) error stop 2
  implied = given
  written = real(given)
  if (lbound(implied, 1) /= 4 .or. lbound(written, 1) /= 1) error stop 1
end program
