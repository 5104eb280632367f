! flags: -finit-real=snan
! native: signaling NaNs
program signaling_nans
  use ieee_arithmetic
  use iso_fortran_env
  call locals(3)
contains
  subroutine locals(n)
    real :: single
    real(real64) :: automatic(n)
    complex(real128) :: quad
    if (ieee_class(single) /= ieee_signaling_nan) error stop 1
    if (any(ieee_class(automatic) /= ieee_signaling_nan)) error stop 2
    if (ieee_class(quad%im) /= ieee_signaling_nan) error stop 3
  end subroutine
end program
