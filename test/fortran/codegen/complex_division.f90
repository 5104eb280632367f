! Division keeps the whole exponent range.
program complex_division
  implicit none
  real(8) :: big, small
  big = huge(big) / 4
  small = tiny(small) * 4
  call check(cmplx(big, big, 8), cmplx(big, big, 8), (1d0, 0d0))
  call check(cmplx(small, -small, 8), cmplx(small, small, 8), (0d0, -1d0))
  call check(cmplx(big, 0, 8), cmplx(0, big / 2, 8), (0d0, -2d0))
  call check((-5d0, 10d0), (1d0, 2d0), (3d0, 4d0))
  call check((-5d0, 10d0), (4d0, -3d0), (-2d0, 1d0))
  if (abs(cmplx(3 * (big / 8), 4 * (big / 8), 8)) > big) error stop 2
contains
  subroutine check(a, b, quotient)
    complex(8), intent(in) :: a, b, quotient
    if (.not. abs(a / b - quotient) < 1d-15) error stop 1
  end subroutine
end program
