! No loop overflows at the ends of its index's range, and the index has the standard's final value.
program do_limits
  implicit none
  integer :: i, trips, step
  integer(1) :: small
  integer(8) :: wide
  real :: x

  trips = 0
  do i = huge(i) - 2, huge(i)
    trips = trips + 1
  end do
  if (trips /= 3) error stop 1

  trips = 0
  do small = -128_1, 127_1, 5_1
    trips = trips + 1
  end do
  if (trips /= 52) error stop 2

  trips = 0
  do wide = -huge(wide), huge(wide) - 1, huge(wide)
    trips = trips + 1
  end do
  if (trips /= 2) error stop 3

  do step = -3, 3, 2
    trips = 0
    do i = 1, 10 * sign(1, step), step
      trips = trips + 1
    end do
    if (trips /= (10 * sign(1, step) - 1 + step) / step) error stop 4
    if (i /= 1 + trips * step) error stop 5
  end do

  do i = 5, 4
    error stop 6
  end do
  if (i /= 5) error stop 7

  trips = 0
  do x = 1.0, 0.0, -0.25
    trips = trips + 1
  end do
  if (trips /= 5 .or. x /= -0.25) error stop 8
end program
