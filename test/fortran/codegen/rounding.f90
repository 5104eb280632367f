program rounding
  implicit none
  call check(0.49999999999999994d0, 0, 0, 1)
  call check(0.5d0, 1, 0, 1)
  call check(-0.5d0, -1, -1, 0)
  call check(2.5d0, 3, 2, 3)
  call check(-3d0, -3, -3, -3)
  call check_single(8388609.0, 8388609)
  call check_single(nearest(0.5, -1.0), 0)
contains
  subroutine check(x, nearest_integer, below, above)
    real(8), intent(in) :: x
    integer, intent(in) :: nearest_integer, below, above
    if (nint(x) /= nearest_integer) error stop 1
    if (floor(x) /= below) error stop 2
    if (ceiling(x) /= above) error stop 3
  end subroutine
  subroutine check_single(x, nearest_integer)
    real, intent(in) :: x
    integer, intent(in) :: nearest_integer
    if (nint(x) /= nearest_integer) error stop 4
  end subroutine
end program
