package org.jflang.flang1.fold;

import java.math.BigInteger;

/** Two's complement on numbers of any size. */
public final class TwosComplement {
  private TwosComplement() {}

  /** The lowest bits, as a number that is not negative. */
  public static BigInteger lowBits(BigInteger value, int count) {
    return value.and(mask(count));
  }

  public static BigInteger mask(int count) {
    return BigInteger.ONE.shiftLeft(count).subtract(BigInteger.ONE);
  }

  /** The signed number of this width that has the same low bits. */
  public static BigInteger wrap(BigInteger value, int width) {
    if (value.bitLength() < width) {
      return value;
    }
    BigInteger low = lowBits(value, width);
    return low.testBit(width - 1) ? low.subtract(BigInteger.ONE.shiftLeft(width)) : low;
  }

  /** The signed number that two words spell. */
  static BigInteger join(long low, long high) {
    return high == low >> 63
        ? BigInteger.valueOf(low)
        : BigInteger.valueOf(high).shiftLeft(64).or(lowBits(BigInteger.valueOf(low), 64));
  }

  static long highWord(BigInteger value) {
    return value.shiftRight(64).longValue();
  }
}
