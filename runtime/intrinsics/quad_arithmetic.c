// The basic operations of kind 16 on x86-64, for normal numbers and rounding to nearest. They give
// the same results and flags as the general routines, which take all other cases.
#include <math.h>

#include "core/types.h"

#ifdef __x86_64__

enum {
  FRACTION_BITS = 112,
  SPARE_BITS = 127 - FRACTION_BITS,
  BIAS = 0x3FFF,
  EXPONENT_MASK = 0x7FFF,
  HALF = 1 << (SPARE_BITS - 1)
};

#define TOP_BIT ((Uint128)1 << 127)
#define INLINE static inline __attribute__((always_inline))

typedef uint64_t Words __attribute__((vector_size(16)));

// Through registers, since a load of two fresh stores would stall.
INLINE Uint128 bits_of(JfFloat128 x) {
  Words words = JF_LOAD_AS(Words, &x);
  return (Uint128)words[1] << 64 | words[0];
}

INLINE JfFloat128 from_bits(Uint128 bits) {
  Words words = {(uint64_t)bits, 0};
  Words high = {(uint64_t)(bits >> 64), 0};
  __asm__("punpcklqdq %1, %0" : "+x"(words) : "x"(high));
  return JF_LOAD_AS(JfFloat128, &words);
}

INLINE int exponent_of(Uint128 bits) { return (int)(bits >> FRACTION_BITS) & EXPONENT_MASK; }

INLINE bool is_normal(Uint128 bits) { return (unsigned)exponent_of(bits) - 1 < EXPONENT_MASK - 1; }

// With its leading bit at the top.
INLINE Uint128 significand_of(Uint128 bits) { return bits << SPARE_BITS | TOP_BIT; }

// Asking so is quicker than reading the mode, and it signals INEXACT.
INLINE bool rounds_to_nearest(void) {
  static const volatile double almost_a_unit = 0x1.8p-53;
  double step = almost_a_unit;
  return 1 + step > 1 && 1 + step / 2 == 1;
}

// The significand is not zero, and its last bit also stands for all that follow. Its top bit has
// this exponent. Gives false if the general routine is needed.
INLINE bool round_to(JfFloat128 *result, Uint128 sign, int exponent, Uint128 significand) {
  if (significand < TOP_BIT / 2) {
    uint64_t high = (uint64_t)(significand >> 64);
    int zeros = high != 0 ? __builtin_clzll(high) : 64 + __builtin_clzll((uint64_t)significand);
    exponent -= zeros;
    significand <<= zeros;
  } else if (significand < TOP_BIT) {
    exponent--;
    significand += significand;
  }
  unsigned lost = (unsigned)significand % (2 * HALF);
  Uint128 kept = significand >> SPARE_BITS;
  if (exponent < 1 || exponent >= EXPONENT_MASK - 1 || (lost != 0 && !rounds_to_nearest())) {
    return false;
  }
  kept += lost + (unsigned)(kept & 1) > HALF;
  *result = from_bits((sign & TOP_BIT) | (((Uint128)(exponent - 1) << FRACTION_BITS) + kept));
  return true;
}

INLINE bool try_to_add(JfFloat128 *result, Uint128 one, Uint128 other) {
  bool swaps = one << 1 < other << 1;
  Uint128 larger = swaps ? other : one;
  Uint128 smaller = swaps ? one : other;
  if (!is_normal(larger) || !is_normal(smaller)) {
    *result = from_bits(larger);
    return is_normal(larger) && smaller << 1 == 0;
  }
  int distance = exponent_of(larger) - exponent_of(smaller) + 1;
  distance = distance < 127 ? distance : 127;
  Uint128 whole = significand_of(smaller);
  int zeros = (uint64_t)whole != 0 ? __builtin_ctzll((uint64_t)whole)
                                   : 64 + __builtin_ctzll((uint64_t)(whole >> 64));
  Uint128 term = whole >> distance | (zeros < distance);
  Uint128 sum = (significand_of(larger) >> 1) + ((one ^ other) < TOP_BIT ? term : -term);
  return sum != 0 && round_to(result, larger, exponent_of(larger) + 1, sum);
}

// Out of line, so that the usual case needs no frame.
__attribute__((noinline)) static JfFloat128 in_general(JfFloat128 x, JfFloat128 y, char operation) {
  switch (operation) {
    case '+':
      return x + y;
    case '-':
      return x - y;
    case '*':
      return x * y;
    default:
      return x / y;
  }
}

JF_EXPORT JfFloat128 _jf_quad_fadd(JfFloat128 x, JfFloat128 y) {
  JfFloat128 sum = 0;
  return try_to_add(&sum, bits_of(x), bits_of(y)) ? sum : in_general(x, y, '+');
}

JF_EXPORT JfFloat128 _jf_quad_fsub(JfFloat128 x, JfFloat128 y) {
  JfFloat128 sum = 0;
  return try_to_add(&sum, bits_of(x), bits_of(y) ^ TOP_BIT) ? sum : in_general(x, y, '-');
}

JF_EXPORT JfFloat128 _jf_quad_fmul(JfFloat128 x, JfFloat128 y) {
  Uint128 one = bits_of(x);
  Uint128 other = bits_of(y);
  Uint128 a = significand_of(one);
  Uint128 b = significand_of(other);
  Uint128 low = (Uint128)(uint64_t)a * (uint64_t)b;
  Uint128 middle = (a >> 64) * (uint64_t)b + (low >> 64);
  Uint128 across = (uint64_t)a * (b >> 64) + (uint64_t)middle;
  Uint128 high = (a >> 64) * (b >> 64) + (middle >> 64) + (across >> 64);
  high |= ((uint64_t)low | (uint64_t)across) != 0;
  int exponent = exponent_of(one) + exponent_of(other) - BIAS + 1;
  JfFloat128 product = 0;
  return is_normal(one) && is_normal(other) && round_to(&product, one ^ other, exponent, high)
             ? product
             : in_general(x, y, '*');
}

// The quotient must fit a word.
INLINE uint64_t short_quotient(Uint128 dividend, uint64_t divisor) {
  uint64_t low = (uint64_t)dividend;
  uint64_t high = (uint64_t)(dividend >> 64);
  __asm__("divq %2" : "+a"(low), "+d"(high) : "r"(divisor) : "cc");
  return low;
}

// A step of long division, in base 2**64. The rest is less than the divisor, whose top bit is set.
INLINE uint64_t next_digit(Uint128 *rest, Uint128 divisor) {
  uint64_t top = (uint64_t)(divisor >> 64);
  uint64_t digit = (uint64_t)(*rest >> 64) == top ? UINT64_MAX : short_quotient(*rest, top);
  Uint128 partial = *rest - (Uint128)digit * top;
  Uint128 owed = (Uint128)digit * (uint64_t)divisor;
  for (; partial >> 64 == 0 && owed > partial << 64; digit--) {
    partial += top;
    owed -= (uint64_t)divisor;
  }
  *rest = (partial << 64) - owed;
  return digit;
}

JF_EXPORT JfFloat128 _jf_quad_fdiv(JfFloat128 x, JfFloat128 y) {
  Uint128 one = bits_of(x);
  Uint128 other = bits_of(y);
  Uint128 rest = significand_of(one) >> 1;
  Uint128 digits = (Uint128)next_digit(&rest, significand_of(other)) << 64;
  digits |= next_digit(&rest, significand_of(other));
  digits |= rest != 0;
  int exponent = exponent_of(one) - exponent_of(other) + BIAS;
  JfFloat128 quotient = 0;
  return is_normal(one) && is_normal(other) && round_to(&quotient, one ^ other, exponent, digits)
             ? quotient
             : in_general(x, y, '/');
}

// The greatest word whose square is at most a number that has one of its two top bits set.
INLINE uint64_t whole_root(Uint128 square) {
  uint64_t root = UINT64_MAX;
  // Newton's steps from above, which double the 2 right bits of the start.
  for (int step = 0; step < 7 && (uint64_t)(square >> 64) < root; step++) {
    root = (uint64_t)(((Uint128)root + short_quotient(square, root)) / 2);
  }
  return (Uint128)root * root > square ? root - 1 : root;
}

JF_EXPORT JfFloat128 _jf_quad_sqrt(JfFloat128 x) {
  Uint128 bits = bits_of(x);
  if (bits >= TOP_BIT || !is_normal(bits)) {
    return sqrtf128(x);
  }
  Uint128 square = significand_of(bits) >> exponent_of(bits) % 2;
  uint64_t first = whole_root(square);
  Uint128 rest = square - (Uint128)first * first;
  // The second word is right to within 2, which seldom leaves the rounding in doubt.
  uint64_t second = rest >> 1 < first ? short_quotient(rest << 63, first) : 0;
  bool is_sure = rest == 0 || (second + 4) % HALF > 8;
  JfFloat128 root = 0;
  return is_sure &&
                 round_to(&root, 0, (exponent_of(bits) + BIAS) / 2, (Uint128)first << 64 | second)
             ? root
             : sqrtf128(x);
}

#endif
