!The functions of REAL(K) and
    COMPLEX(K).block
#include "both_ways.h"
#undef CONSTANTS
#define CONSTANTS                                                                                 \
  real(K), parameter ::x(6) = [ -7.5_K, -2.5_K, -0.3_K, 0.5_K, 1.5_K, 100.7_K ];                  \
  real(K), parameter ::y(6) = [ 2.0_K, -2.5_K, 0.7_K, -3.0_K, 0.4_K, 9.0_K ];                     \
  real(K), parameter ::unit(4) = [ -0.9_K, -1e-12_K, 0.25_K, 0.5_K ];                             \
  real(K), parameter ::positive(4) = [ 1e-3_K, 0.7_K, 4.5_K, 19.25_K ];                           \
  real(K), parameter ::edge(5) = [ 0.0_K, 1.0_K, -2.0_K, tiny(1.0_K), huge(1.0_K) / 2 ];          \
  real(K), parameter ::right(5) = [ -180, 0, 90, 270, 720 ];                                      \
  real(K), parameter ::half = 0.5_K;                                                              \
  complex(K),                                                                                     \
      parameter ::z(4) = [ (0.5_K, 0.25_K), (-1.5_K, 2.0_K), (-0.3_K, -0.9_K), (3.0_K, -1.0_K) ]; \
  integer, parameter ::n = 3
    real(K)::x(6) = [ -7.5_K, -2.5_K, -0.3_K, 0.5_K, 1.5_K,
                      100.7_K ] real(K)::y(6) = [ 2.0_K, -2.5_K, 0.7_K, -3.0_K, 0.4_K,
                                                  9.0_K ] real(K)::unit(4) =
    [ -0.9_K, -1e-12_K, 0.25_K,
      0.5_K ] real(K)::positive(4) = [ 1e-3_K, 0.7_K, 4.5_K, 19.25_K ] real(K)::edge(5) =
        [
          0.0_K, 1.0_K, -2.0_K, tiny(1.0_K), huge(1.0_K) / 2
        ] real(K)::right(5) = [ -180, 0, 90, 270, 720 ] real(K)::half = 0.5_K complex(K)::z(4) =
            [ (0.5_K, 0.25_K), (-1.5_K, 2.0_K), (-0.3_K, -0.9_K), (3.0_K, -1.0_K) ] integer ::n = 3

    EXACT(abs(x)) EXACT(aint(x)) EXACT(anint(x)) EXACT(ceiling(x)) EXACT(floor(x)) EXACT(
        nint(x)) EXACT(int(x)) EXACT(real(x)) EXACT(dble(x)) EXACT(cmplx(x)) EXACT(exponent(x))
        EXACT(fraction(x)) EXACT(rrspacing(x)) EXACT(spacing(x)) EXACT(aint(x, 8)) EXACT(
            nint(x, 1)) EXACT(floor(x, 8)) EXACT(dim(x, y)) EXACT(max(x, y)) EXACT(min(x, y))
            EXACT(mod(x, y)) EXACT(modulo(x, y)) EXACT(sign(x, y)) EXACT(nearest(x, y)) EXACT(cmplx(x, y)) EXACT(
                max(x, y, half)) EXACT(cmplx(n, x, K)) EXACT(cmplx(z, kind = 4)) EXACT(real(z))
                EXACT(int(z)) EXACT(aimag(z)) EXACT(conjg(z)) EXACT(scale(x, n)) EXACT(set_exponent(x, -n)) EXACT(exponent(
                    edge)) EXACT(fraction(edge)) EXACT(rrspacing(edge)) EXACT(spacing(edge))
                    EXACT(nearest(edge, half)) EXACT(nearest(edge, -half)) EXACT(sqrt(positive)) EXACT(merge(
                        x, y,
                        x > y)) EXACT(sind(right)) EXACT(cosd(right)) EXACT(sinpi(right / 180))
                        EXACT(cospi(right / 180)) EXACT(maxval(x)) EXACT(minval(x, y < 0)) EXACT(maxval(
                            x,
                            y > 99)) CLOSE(sin(x)) CLOSE(cos(x)) CLOSE(tan(x)) CLOSE(cotan(x))
                            CLOSE(atan(x)) CLOSE(sinh(y)) CLOSE(tanh(x)) CLOSE(asinh(x)) CLOSE(erf(x)) CLOSE(
                                erfc_scaled(x)) CLOSE(sind(x)) CLOSE(cosd(x)) CLOSE(tand(x))
                                CLOSE(cotand(x)) CLOSE(atand(x)) CLOSE(atanpi(x)) CLOSE(sinpi(x)) CLOSE(asin(
                                    unit)) CLOSE(acos(unit)) CLOSE(atanh(unit)) CLOSE(asind(unit))
                                    CLOSE(acosd(unit)) CLOSE(asinpi(unit)) CLOSE(acospi(unit)) CLOSE(cospi(
                                        unit)) CLOSE(tanpi(y /
                                                           7)) CLOSE(exp(positive)) CLOSE(log(positive))
                                        CLOSE(log10(positive)) CLOSE(cosh(positive)) CLOSE(
                                            erfc_scaled(positive)) CLOSE(gamma(positive))
                                            CLOSE(log_gamma(positive)) WITHIN(64 * epsilon(half), bessel_j0(positive)) WITHIN(
                                                64 * epsilon(half),
                                                bessel_j1(
                                                    positive)) WITHIN(64 * epsilon(half),
                                                                      bessel_y0(
                                                                          positive)) WITHIN(64 * epsilon(half), bessel_y1(positive))
                                                CLOSE(erfc(y)) CLOSE(gamma(x( : 5))) CLOSE(log_gamma(x)) CLOSE(
                                                    acosh(1 + positive)) CLOSE(atan2(x, y))
                                                    CLOSE(atan(x, y)) CLOSE(atan2d(x, y)) CLOSE(atan2pi(x, y)) CLOSE(
                                                        hypot(x,
                                                              y)) WITHIN(64 * epsilon(half),
                                                                         bessel_jn(n, positive))
                                                        WITHIN(64 * epsilon(half), bessel_yn(n, positive)) WITHIN(
                                                            64 * epsilon(half),
                                                            bessel_jn(
                                                                1, n,
                                                                half)) WITHIN(64 * epsilon(half),
                                                                              bessel_yn(0, n, half)) CLOSE(abs(z))
                                                            CLOSE(sqrt(z)) CLOSE(exp(z)) CLOSE(log(z)) CLOSE(
                                                                sin(z)) CLOSE(cos(z)) CLOSE(tan(z))
                                                                CLOSE(sinh(z)) CLOSE(cosh(z)) CLOSE(tanh(
                                                                    z)) CLOSE(asin(z)) CLOSE(acos(z))
                                                                    CLOSE(atan(z)) CLOSE(asinh(z)) CLOSE(acosh(z)) CLOSE(atanh(
                                                                        z)) CLOSE(sum(z)) CLOSE(product(z))
                                                                        CLOSE(x * *n) CLOSE(x * *(-n)) CLOSE(
                                                                            positive *
                                                                            *half) CLOSE(z *
                                                                                         *n) CLOSE(z *
                                                                                                   *z) CLOSE(z /
                                                                                                             z(2))
                                                                            CLOSE(sum(x)) CLOSE(product(
                                                                                x)) CLOSE(norm2(x))
                                                                                CLOSE(dot_product(
                                                                                    z,
                                                                                    z(4 : 1 : -1)))
                                                                                    CLOSE(dot_product(
                                                                                        x,
                                                                                        y)) TRUTH(isnan(x))
                                                                                        TRUTH(out_of_range(
                                                                                            2 * x,
                                                                                            1_1))
                                                                                            TRUTH(out_of_range(
                                                                                                x + 127,
                                                                                                1_1,
                                                                                                .true
                                                                                                    .))
                                                                                                TRUTH(out_of_range(
                                                                                                    edge,
                                                                                                    1.0_4))
                                                                                                    end
    block
