! A real factor or divisor acts on each part alone, so an infinite part leaves the other intact.
program complex_by_real
  implicit none
  real :: big
  big = huge(big)
  call check(cmplx(2 * big, 3.0), 2.0)
contains
  subroutine check(z, x)
    complex, intent(in) :: z
    real, intent(in) :: x
    if (aimag(x * z) /= 6 .or. aimag(z * x) /= 6 .or. aimag(2 * z) /= 6) error stop 1
    if (aimag(z / x) /= 1.5 .or. real(z / x) <= huge(x)) error stop 2
    if (x / cmplx(0.0, x) /= (0.0, -1.0)) error stop 3
  end subroutine
end program
