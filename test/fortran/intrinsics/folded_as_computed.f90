! processor: -i386
! Folding and generated code agree on the signs of zeros, and on shifts that need 128 bits.
program folded_as_computed
  implicit none
  complex(8), parameter :: z(*) = [(-3d0, 0d0), (0d0, 2d0), (-0d0, -4d0), (4d0, -0d0), (-0d0, 0.5d0)]
  real(8), parameter :: turns(*) = [-3d0, -2d0, -0d0, 1d0, 2d0]
  integer(16), parameter :: far = 2_16**100
  complex(8), volatile :: w(5) = z
  real(8), volatile :: angles(5) = turns
  integer(16), volatile :: shift = far
  call compare([sin(z), cos(z), tan(z)], [sin(w), cos(w), tan(w)])
  call compare([sinh(z), cosh(z), tanh(z), atanh(z)], [sinh(w), cosh(w), tanh(w), atanh(w)])
  call compare(cmplx(sinpi(turns), tanpi(turns), 8), cmplx(sinpi(angles), tanpi(angles), 8))
  call compare(cmplx(sind(180*turns), tand(180*turns), 8), cmplx(sind(180*angles), tand(180*angles), 8))
  if (any(cshift([1, 2, 3], shift) /= [2, 3, 1]) .or. any(cshift([1, 2, 3], -shift) /= [3, 1, 2])) error stop 3
  if (any(eoshift([1, 2, 3], shift) /= 0) .or. any(eoshift([1, 2, 3], -shift - 1) /= 0)) error stop 4
contains
  subroutine compare(folded, computed)
    complex(8), intent(in) :: folded(:), computed(:)
    if (any(abs(folded - computed) > 1d-14*abs(folded))) error stop 1
    if (any(sign(1d0, [folded%re, folded%im]) /= sign(1d0, [computed%re, computed%im]))) error stop 2
  end subroutine
end program
