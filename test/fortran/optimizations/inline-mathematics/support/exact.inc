! The exact operations on two reals of kind K.
real(K), intent(in) :: x, y
integer, intent(in) :: n
real(K) :: r(12)
r = [aint(x), anint(x), fraction(x), real(min(exponent(x), 99999), K), scale(x, n), &
     nearest(x, sign(1.0_K, y)), &
     mod(x, y), modulo(x, y), x + y, x - y, x*y, x/y]
if (K == 16) r(4) = sqrt(abs(x))
