! Operands of mixed types take the standard's conversions, at run time as in constants.
program operations
  implicit none
  integer :: i = 7, least = -2147483648
  integer(8) :: wide = 2_8**40
  real :: x = 0.5
  double precision :: d = 0.1d0
  complex :: z = (1, 2)
  character(3) :: text = 'ab'
  if (i / 2 * x /= 1.5 .or. x * i / 2 /= 1.75) stop 1
  if (kind(wide + i) /= 8 .or. kind(z * d) /= kind(d) .or. kind(wide * x) /= kind(x)) stop 2
  if (-i**2 /= -49 .or. 2**3**2 /= 512 .or. i**(-1) /= 0 .or. x**(-2) /= 4) stop 3
  if (least + huge(i) /= -1) stop 4
  if (z * z /= (-3, 4) .or. z%im /= 2) stop 5
  if (text /= 'ab' .or. text // 'c' /= 'ab c' .or. text(2:1) /= '' .or. text >= 'ab!') stop 6
  if (.not. i > 0 .or. (i > 0 .neqv. x > 0)) stop 7
  if ((i > 5 ? 1 : 1 / (i - 7)) /= 1) stop 8
  i = -2.9
  z = d
  if (i /= -2 .or. z /= 0.1) stop 9
end program
