! flags: -O2 -march=native
! processor: x86_64
! native: valgrind may lack this processor's instructions
! No product is fused with an addition across parentheses, and such loops are still vectorised.
module residuals
  implicit none
contains
  ! ir-function: of_arrays
  ! ir: fmul <[0-9]+ x double>
  subroutine of_arrays(r, x, z)
    real(8) :: r(:), x(:), z(:)
    r = z - (x*x)
  end subroutine

  real(8) function rounded(x)
    real(8), intent(in) :: x
    rounded = (x)
  end function

  real(8) function square(x)
    real(8), intent(in) :: x
    square = x*x
  end function
end module

program parentheses_round
  use residuals
  implicit none
  real(8), volatile :: inputs(12), exact, r(12)
  real(8) :: x(12), z, t, u, many(40)
  complex(8) :: c
  real(8) :: enclosed, less, p
  enclosed(p) = (p*p)
  less(p) = (p) - z
  inputs = 1 + 2d0**(-30)
  exact = inputs(1)*inputs(1)
  x = inputs
  z = exact
  r(1) = -(x(1)*x(1)) + z
  r(2) = (x(2)**2) - z
  t = x(3)*x(3)
  r(3) = (t) - z
  t = (x(4)*x(4))
  r(4) = t - z
  t = x(5)*x(5)
  u = (t)
  r(5) = u - z
  r(6) = enclosed(x(6)) - z
  r(7) = less(x(7)*x(7))
  r(8) = rounded(x(8)*x(8)) - z
  r(9) = (square(x(9))) - z
  c = (cmplx(x(10), x(10), 8)*x(10)) - cmplx(z, z, 8)
  r(10) = abs(c%re) + abs(c%im)
  c = (x(11)*x(11)) - cmplx(z, 1, 8)
  r(11) = c%re
  r(12) = sum([(x(12)*x(12)), -z])
  if (any(r /= 0)) error stop 1
  call of_arrays(many, spread(inputs(1), 1, 40), spread(z, 1, 40))
  if (any(many /= 0)) error stop 2
end program
