// The vector functions that are much faster here than in libmvec, which looks up tables with
// gathers. A file for each width includes this. Lanes with unusual operands are left to libm.
#include <float.h>
#include <immintrin.h>
#include <math.h>
#include <stdint.h>

#include "intrinsics/vector_coefficients.h"

// Adding this rounds a number to an integer, and leaves that in the low bits.
static const double ROUNDER = 0x1.8p52;

static const uint64_t SQRT_HALF_BITS = 0x3fe6a09e667f3bcd;
static const uint64_t SIGN_BIT = 0x8000000000000000;
enum { FRACTION_BITS = 52, EXPONENT_OFFSET = 2048 };

// Past these the result is no normal number, the logarithm's error would show, or tanh is 1.
static const double LARGEST_LOGARITHM = 707;
static const double LARGEST_EXPONENT = 32;
static const double TANH_IS_ONE = 20;

#define EXPORTED __attribute__((visibility("default")))
#define FMA(a, b, c) INTRINSIC(fmadd_pd)(a, b, c)
#define ALL(x) INTRINSIC(set1_pd)(x)
#define ABS(x) ((Reals)((Words)(x) & ~SIGN_BIT))
#define PAIR(terms, first, x) FMA(ALL((terms)[(first) + 1]), x, ALL((terms)[first]))
#define FOUR(terms, first, x) FMA(PAIR(terms, (first) + 2, x), (x) * (x), PAIR(terms, first, x))

typedef double Reals __attribute__((vector_size(BITS / 8)));
typedef uint64_t Words __attribute__((vector_size(BITS / 8)));
typedef float Singles __attribute__((vector_size(BITS / 8)));
typedef float HalfSingles __attribute__((vector_size(BITS / 16)));

// A positive, normal number as 2^exponent * (1 + fraction), with 1 + fraction within sqrt(2) of 1.
typedef struct {
  Reals exponent, fraction;
} Split;

static inline Split split(Reals x) {
  Words above = (Words)x - SQRT_HALF_BITS;
  Words exponent = (above ^ SIGN_BIT) >> FRACTION_BITS;
  Words scaled = (Words)x - (above & (~UINT64_C(0) << FRACTION_BITS));
  return (Split){(Reals)(exponent | (Words)ALL(ROUNDER)) - (ROUNDER + EXPONENT_OFFSET),
                 (Reals)scaled - 1};
}

static inline Reals log_terms(Reals square) {
  Reals fourth = square * square;
  return FMA(FOUR(LOG_TERMS, 4, square), fourth * fourth, FOUR(LOG_TERMS, 0, square));
}

static inline Reals exp_terms(Reals r) {
  Reals fourth = (r * r) * (r * r);
  return FMA(FMA(PAIR(EXP_TERMS, 8, r), fourth, FOUR(EXP_TERMS, 4, r)), fourth,
             FOUR(EXP_TERMS, 0, r));
}

// Multiplies by 2 to the power of the integer that ROUNDER has left in `rounded`.
static inline Reals scale(Reals x, Reals rounded) {
  return (Reals)((Words)x + ((Words)rounded << FRACTION_BITS));
}

// These give a bit for each lane that is unusual.
static inline unsigned not_normal(Reals x) {
  return UNLESS_AT_MOST(ALL(DBL_MIN), x) | UNLESS_AT_MOST(x, ALL(DBL_MAX));
}

static inline unsigned beyond(Reals x, double limit) { return UNLESS_AT_MOST(ABS(x), ALL(limit)); }

__attribute__((noinline, cold)) static Reals mend_pow(Reals result, unsigned lanes, Reals x,
                                                      Reals y) {
  for (; lanes != 0; lanes &= lanes - 1) {
    int lane = __builtin_ctz(lanes);
    result[lane] = x[lane] == 0 && !signbit(x[lane]) && y[lane] > 0 ? 0 : pow(x[lane], y[lane]);
  }
  return result;
}

// exp(y log(x)), with the logarithm and the product each kept as the sum of two numbers.
EXPORTED Reals NAME(_jf_pow)(Reals x, Reals y) {
  Split parts = split(x);
  Reals f = parts.fraction;
  Reals reciprocal = 1 / (f + 2);
  Reals s = f * reciprocal;
  Reals s_error = reciprocal * FMA(-s, f, f - (s + s));
  Reals square = s * s;
  Reals whole = parts.exponent * LN2_HIGH;
  Reals log_high = whole + (s + s);
  Reals small = FMA(parts.exponent, ALL(LN2_LOW), (whole - log_high) + (s + s));
  small = FMA(s_error + s_error, square + 1, small);
  Reals log_low = FMA(s * square, log_terms(square), small);

  Reals high = y * log_high;
  Reals low = FMA(y, log_low, FMA(y, log_high, -high));
  Reals rounded = FMA(high + low, ALL(M_LOG2E), ALL(ROUNDER));
  Reals r_high = FMA(rounded - ROUNDER, ALL(-LN2_HIGH), high);
  Reals r_low = FMA(rounded - ROUNDER, ALL(-LN2_LOW), low);
  Reals r = r_high + r_low;
  Reals result = scale(1 + (r_high + FMA(r * r, exp_terms(r), r_low)), rounded);
  unsigned unusual = not_normal(x) | beyond(y, LARGEST_EXPONENT) | beyond(high, LARGEST_LOGARITHM);
  return unusual == 0 ? result : mend_pow(result, unusual, x, y);
}

// y log(x) and its exponential, precise enough for REAL(4).
static inline Reals short_logarithm(Reals x, Reals y) {
  Split parts = split(x);
  Reals s = parts.fraction / (parts.fraction + 2);
  Reals square = s * s;
  return y *
         FMA(s * square, FOUR(SHORT_LOG_TERMS, 0, square), FMA(parts.exponent, ALL(M_LN2), s + s));
}

static inline Reals short_exp(Reals product) {
  Reals rounded = FMA(product, ALL(M_LOG2E), ALL(ROUNDER));
  Reals r = FMA(rounded - ROUNDER, ALL(-M_LN2), product);
  Reals terms = FMA(PAIR(SHORT_EXP_TERMS, 4, r), (r * r) * (r * r), FOUR(SHORT_EXP_TERMS, 0, r));
  return scale(FMA(r * r, terms, r + 1), rounded);
}

// The two halves advance together, since each step waits long for the one before.
EXPORTED Singles NAME(_jf_powf)(Singles base, Singles exponent) {
  union {
    Singles whole;
    HalfSingles half[2];
  } bases = {base}, exponents = {exponent};
  Reals x[] = {INTRINSIC(cvtps_pd)(bases.half[0]), INTRINSIC(cvtps_pd)(bases.half[1])};
  Reals y[] = {INTRINSIC(cvtps_pd)(exponents.half[0]), INTRINSIC(cvtps_pd)(exponents.half[1])};
  Reals products[] = {short_logarithm(x[0], y[0]), short_logarithm(x[1], y[1])};
  unsigned unusual[] = {not_normal(x[0]) | beyond(products[0], LARGEST_LOGARITHM),
                        not_normal(x[1]) | beyond(products[1], LARGEST_LOGARITHM)};
  Reals lower = short_exp(products[0]);
  Reals upper = short_exp(products[1]);
  if ((unusual[0] | unusual[1]) != 0) {
    lower = mend_pow(lower, unusual[0], x[0], y[0]);
    upper = mend_pow(upper, unusual[1], x[1], y[1]);
  }
  return JOIN(INTRINSIC(cvtpd_ps)(lower), INTRINSIC(cvtpd_ps)(upper));
}

// (exp(2x) - 1) / (exp(2x) + 1). A NaN passes through the minimum, as its second operand.
EXPORTED Reals NAME(_jf_tanh)(Reals x) {
  Reals twice = 2 * INTRINSIC(min_pd)(ALL(TANH_IS_ONE), ABS(x));
  Reals rounded = FMA(twice, ALL(M_LOG2E), ALL(ROUNDER));
  Reals r = FMA(rounded - ROUNDER, ALL(-LN2_LOW), FMA(rounded - ROUNDER, ALL(-LN2_HIGH), twice));
  Reals power = scale(ALL(1), rounded);
  Reals less_one = FMA(power, FMA(r * r, exp_terms(r), r), power - 1);
  return (Reals)((Words)(less_one / (less_one + 2)) | ((Words)x & SIGN_BIT));
}
