! Prints a digest of the bits that each real and complex intrinsic gives, for one KIND.
#define SHOW(e) call show(#e, real([e], k))
#define BOTH(e) w = e; call show(#e, [w%re, w%im])
program all_reals
  implicit none
  integer, parameter :: k = KIND, n = 1600
  real(k) :: x(n), y(n), u(n), a(40, 40), b(40, 40), big(300, 300), known, total
  complex(k) :: z(n), v(n), w(n)
  integer :: i, whole(n)
  do i = 1, n
    x(i) = 0.1_k + mod(i*7919, 1009)/97.0_k
    y(i) = (mod(i*104729, 997) - 498.5_k)/61
    whole(i) = mod(i, 13) - 6
  end do
  u = y/8.3_k
  z = cmplx(y, x, k)
  v = cmplx(u, y/3, k)
  a = reshape(x, shape(a))
  b = reshape(y, shape(b))
  big = reshape(y, shape(big), pad=u)

  SHOW(sin(y)); SHOW(cos(y)); SHOW(tan(y)); SHOW(asin(u)); SHOW(acos(u)); SHOW(atan(y))
  SHOW(sinh(y)); SHOW(cosh(y)); SHOW(tanh(y)); SHOW(asinh(y)); SHOW(acosh(x + 1)); SHOW(atanh(u))
  SHOW(exp(y)); SHOW(log(x)); SHOW(log10(x)); SHOW(sqrt(x)); SHOW(atan2(y, x)); SHOW(hypot(x, y))
  SHOW(erf(y)); SHOW(erfc(y)); SHOW(erfc_scaled(y)); SHOW(gamma(x)); SHOW(log_gamma(x))
  SHOW(bessel_j0(y)); SHOW(bessel_j1(y)); SHOW(bessel_jn(3, y)); SHOW(bessel_y0(x)); SHOW(bessel_y1(x))
  SHOW(bessel_yn(2, x)); SHOW(sind(y)); SHOW(cospi(y)); SHOW(atan2d(y, x)); SHOW(sin(y)*cos(y))
  SHOW(x**y); SHOW(x**1.5_k); SHOW(x**2.5_k); SHOW(x**(-0.5_k)); SHOW(x**(-1.5_k)); SHOW(x**0.5_k)
  SHOW(x**2.0_k); SHOW(x**3.0_k); SHOW(x**(-1.0_k)); SHOW(x**(1/3.0_k)); SHOW(2**y); SHOW(8**y); SHOW(10**y)
  SHOW(x**7); SHOW(x**(-3)); SHOW(x**whole); SHOW(x**real(whole, k)); SHOW(exp(y)**2); SHOW(log(exp(y)))
  SHOW(mod(y, x)); SHOW(modulo(y, x)); SHOW(dim(x, y)); SHOW(sign(x, y)); SHOW(aint(y)); SHOW(anint(y))
  SHOW(nint(y)); SHOW(floor(y)); SHOW(ceiling(y)); SHOW(max(x, y)); SHOW(min(0*x, 0*y))
  SHOW(fraction(y)); SHOW(scale(y, whole)); SHOW(spacing(y)); SHOW(rrspacing(y)); SHOW(nearest(x, y))
  SHOW(x*y + u); SHOW(y/3); SHOW(sin(dble(y))); SHOW(sqrt(dble(x)))
  SHOW(abs(z)); BOTH(exp(z)); BOTH(log(z)); BOTH(sqrt(z)); BOTH(sin(z)); BOTH(cos(z)); BOTH(tan(z))
  BOTH(asin(v)); BOTH(acos(v)); BOTH(atan(v)); BOTH(sinh(z)); BOTH(cosh(z)); BOTH(tanh(z))
  BOTH(asinh(z)); BOTH(acosh(z)); BOTH(atanh(z)); BOTH(z*v + z); BOTH(z/v); BOTH(z*x); BOTH(z/x)
  BOTH(z**v); BOTH(z**3); BOTH(z**whole); BOTH(z**0.5_k); BOTH(x**v)
  SHOW(sum(y)); SHOW(sum(y, x > 3)); SHOW(sum(b)); SHOW(sum(b, 1)); SHOW(sum(b, 2)); SHOW(product(1 + u/9))
  SHOW(product(a, 2)); SHOW(dot_product(x, y)); SHOW(norm2(y)); SHOW(norm2(b, 1)); SHOW(norm2(b, 2))
  SHOW(maxval(0*y)); SHOW(minval(0*y)); SHOW(maxval(0*b, 2))
  SHOW(matmul(a, b)); SHOW(matmul(transpose(a), b)); SHOW(matmul(a, y(:40))); SHOW(matmul(y(:40), a))
  SHOW(matmul(big, big)); BOTH(sum(z)); BOTH(product(1 + v/99)); BOTH(dot_product(z, v))
  BOTH([matmul(reshape(z, [40, 40]), reshape(v, [40, 40]))])

  ! Values that the optimiser knows.
#define KNOWN(c) known = c; SHOW(sinh(known)); SHOW(tan(known)); SHOW(log10(known)); SHOW(erf(known))
  KNOWN(0.3_k); KNOWN(0.77_k); KNOWN(1.9_k); KNOWN(2.31_k); KNOWN(5.7_k); KNOWN(0.0123_k)

  total = 0
  !dir$ vector always
  do i = 1, n
    total = total + y(i)
  end do
  SHOW(total)

  total = 0
  do i = 1, size(big, 2)
    total = total + big(7, i)*big(i, 9)
  end do
  big = matmul(big, big)
  if (big(7, 9) /= total) error stop 'MATMUL does not add in order'
contains
  subroutine show(name, values)
    character(*), intent(in) :: name
    real(k), intent(in) :: values(:)
    integer :: words(size(values)*k/4), digest, i
    words = transfer(values, words)
    digest = 0
    do i = 1, size(words)
      digest = ieor(ishftc(digest, 5), words(i))*16777619
    end do
    print '(z8.8, 1x, a)', digest, name
  end subroutine
end program
