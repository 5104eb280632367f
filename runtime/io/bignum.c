#include "io/bignum.h"

#include <string.h>

enum { MAX_FIVES = 27 };

static const uint64_t powers_of_five[MAX_FIVES + 1] = {1,
                                                       5,
                                                       25,
                                                       125,
                                                       625,
                                                       3125,
                                                       15625,
                                                       78125,
                                                       390625,
                                                       1953125,
                                                       9765625,
                                                       48828125,
                                                       244140625,
                                                       1220703125,
                                                       6103515625,
                                                       30517578125,
                                                       152587890625,
                                                       762939453125,
                                                       3814697265625,
                                                       19073486328125,
                                                       95367431640625,
                                                       476837158203125,
                                                       2384185791015625,
                                                       11920928955078125,
                                                       59604644775390625,
                                                       298023223876953125,
                                                       1490116119384765625,
                                                       7450580596923828125};

void jf_bignum_multiply_add(Bignum *number, uint64_t factor, uint64_t addend) {
  uint64_t carry = addend;
  for (int i = 0; i < number->count; i++) {
    Uint128 product = (Uint128)number->limbs[i] * factor + carry;
    number->limbs[i] = (uint64_t)product;
    carry = (uint64_t)(product >> 64);
  }
  if (carry != 0) {
    number->limbs[number->count++] = carry;
  }
}

static void drop_leading_zero(Bignum *number) {
  if (number->count > 0 && number->limbs[number->count - 1] == 0) {
    number->count--;
  }
}

uint64_t jf_bignum_divide(Bignum *number, uint64_t divisor) {
  uint64_t remainder = 0;
  for (int i = number->count - 1; i >= 0; i--) {
    uint64_t limb = number->limbs[i];
    number->limbs[i] = (uint64_t)(((Uint128)remainder << 64 | limb) / divisor);
    remainder = limb - number->limbs[i] * divisor;
  }
  drop_leading_zero(number);
  return remainder;
}

static void shift_left(Bignum *number, int bits) {
  jf_bignum_multiply_add(number, UINT64_C(1) << bits % 64, 0);
  size_t words = (size_t)bits / 64;
  if (words > 0 && number->count > 0) {
    memmove(number->limbs + words, number->limbs, (size_t)number->count * sizeof(uint64_t));
    memset(number->limbs, 0, words * sizeof(uint64_t));
    number->count += (int)words;
  }
}

// Gives whether a bit that was set is lost.
static bool shift_right(Bignum *number, int bits) {
  int words = bits / 64;
  int rest = bits % 64;
  if (words >= number->count) {
    bool lost = number->count > 0;
    number->count = 0;
    return lost;
  }
  uint64_t lost = number->limbs[words] & ((UINT64_C(1) << rest) - 1);
  for (int i = 0; i < words; i++) {
    lost |= number->limbs[i];
  }
  for (int i = words; i < number->count; i++) {
    uint64_t high = i + 1 < number->count ? number->limbs[i + 1] : 0;
    number->limbs[i - words] = (uint64_t)(((Uint128)high << 64 | number->limbs[i]) >> rest);
  }
  number->count -= words;
  drop_leading_zero(number);
  return lost != 0;
}

// Most numbers that programs print or read need no more than 128 bits at any step.
static bool scale_small(Bignum *number, int fives, int twos, bool *inexact) {
  if (number->count != 1 || fives > MAX_FIVES || fives < -MAX_FIVES || twos <= -128) {
    return false;
  }
  Uint128 value = (Uint128)number->limbs[0] * powers_of_five[fives > 0 ? fives : 0];
  if (twos > 0 && jf_bit_length(value) + twos > 128) {
    return false;
  }
  Uint128 shifted = twos >= 0 ? value << twos : value >> -twos;
  *inexact = twos < 0 && shifted << -twos != value;
  if (fives < 0) {
    Uint128 quotient = shifted / powers_of_five[-fives];
    *inexact |= quotient * powers_of_five[-fives] != shifted;
    shifted = quotient;
  }
  jf_bignum_set(number, shifted);
  return true;
}

bool jf_bignum_scale(Bignum *number, int fives, int twos) {
  bool inexact = false;
  if (scale_small(number, fives, twos, &inexact)) {
    return inexact;
  }
  for (int left = fives; left > 0; left -= MAX_FIVES) {
    jf_bignum_multiply_add(number, powers_of_five[left < MAX_FIVES ? left : MAX_FIVES], 0);
  }
  if (twos >= 0) {
    shift_left(number, twos);
  } else {
    inexact = shift_right(number, -twos);
  }
  for (int left = -fives; left > 0; left -= MAX_FIVES) {
    inexact |= jf_bignum_divide(number, powers_of_five[left < MAX_FIVES ? left : MAX_FIVES]) != 0;
  }
  return inexact;
}
