program integer_powers
  implicit none
  integer :: n, base, expected, i
  real(8) :: x
  complex :: z

  do base = -3, 3
    expected = 1
    do n = 0, 12
      if (base**n /= expected) error stop 1
      if (real(base, 8)**n /= expected) error stop 2
      if (n > 0 .and. base /= 0) then
        if (base**(-n) /= 1 / expected) error stop 3
        if (real(base, 8)**(-n) /= 1d0 / expected) error stop 4
      end if
      expected = expected * base
    end do
  end do
  do n = -2, 30
    i = 0
    if (n >= 0) i = ishft(1, n)
    if (2**n /= i) error stop 5
    if ((-1)**n /= 1 - 2 * modulo(n, 2)) error stop 6
  end do
  x = 1.5d0
  if (x**5 /= 7.59375d0 .or. x**0 /= 1 .or. x**(-2) /= 1 / 2.25d0) error stop 7
  z = (0, 2)
  n = 3
  if (z**n /= (0, -8) .or. z**(-2) /= (-0.25, 0)) error stop 8
  base = 2
  n = -64
  if (base**n /= 0) error stop 9
end program
