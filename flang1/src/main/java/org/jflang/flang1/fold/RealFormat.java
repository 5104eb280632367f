package org.jflang.flang1.fold;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jflang.shared.target.Target;

/** The binary formats of REAL, with the standard's model numbers and rounding to nearest. */
public enum RealFormat {
  HALF(Target.HALF_KIND, 11, 5, 3, 4),
  SINGLE(4, 24, 8, 6, 37),
  DOUBLE(8, 53, 11, 15, 307),
  EXTENDED(10, 64, 15, 18, 4931),
  /** Folded as one number of 106 bits; see {@link #stored}. */
  DOUBLE_DOUBLE(Target.DOUBLE_DOUBLE_KIND, 106, 11, 31, 291),
  QUAD(16, 113, 15, 33, 4931);

  /** No format holds a number whose decimal exponent is beyond this, either way. */
  static final int DECIMAL_EXPONENT_LIMIT = 5000;

  public final int kind;

  /** The bits of the significand. */
  public final int digits;

  public final int precision;
  public final int range;
  private final int exponentBits;

  RealFormat(int kind, int digits, int exponentBits, int precision, int range) {
    this.kind = kind;
    this.digits = digits;
    this.exponentBits = exponentBits;
    this.precision = precision;
    this.range = range;
  }

  public static RealFormat ofKind(int kind) {
    return switch (kind) {
      case Target.HALF_KIND -> HALF;
      case 4 -> SINGLE;
      case 8 -> DOUBLE;
      case 10 -> EXTENDED;
      case Target.DOUBLE_DOUBLE_KIND -> DOUBLE_DOUBLE;
      case 16 -> QUAD;
      default -> throw new IllegalArgumentException("no REAL of kind " + kind);
    };
  }

  public int maxExponent() {
    return 1 << (exponentBits - 1);
  }

  public int minExponent() {
    return this == DOUBLE_DOUBLE ? DOUBLE.minExponent() + DOUBLE.digits : 3 - maxExponent();
  }

  /** The x87 format alone stores the leading bit. */
  int storedDigits() {
    return this == EXTENDED ? digits : digits - 1;
  }

  int signBit() {
    return storedDigits() + exponentBits;
  }

  int exponentMask() {
    return (1 << exponentBits) - 1;
  }

  /** The biased exponent of infinities and NaNs. */
  int specialExponent() {
    return maxExponent() - minExponent() + 2;
  }

  /** The power of two of the least denormal number. */
  int leastPower() {
    return minExponent() - digits;
  }

  /** Whether Java's arithmetic on doubles gives this format's results. */
  boolean fitsDouble() {
    return digits <= DOUBLE.digits;
  }

  /** The bits of a number in memory. A pair of doubles holds the nearest one, then the rest. */
  BigInteger stored(Real value) {
    if (this != DOUBLE_DOUBLE) {
      return value.bits();
    }
    Real head = value.to(DOUBLE);
    if (!value.isFinite()) {
      return head.bits();
    }
    head = head.isFinite() ? head : DOUBLE.huge().withSign(value.isNegative());
    return value.subtract(head.to(this)).to(DOUBLE).bits().shiftLeft(Double.SIZE).or(head.bits());
  }

  /** The number that lies in the low bits of some memory. */
  Real loaded(BigInteger memory) {
    if (this != DOUBLE_DOUBLE) {
      return new Real(this, TwosComplement.lowBits(memory, signBit() + 1));
    }
    Real head = DOUBLE.loaded(memory).to(this);
    Real rest = DOUBLE.loaded(memory.shiftRight(Double.SIZE));
    return rest.isZero() ? head : head.add(rest.to(this));
  }

  public Real zero() {
    return new Real(this, BigInteger.ZERO);
  }

  public Real infinity() {
    return encode(specialExponent(), BigInteger.ONE.shiftLeft(digits - 1));
  }

  public Real nan() {
    return encode(specialExponent(), BigInteger.valueOf(3).shiftLeft(digits - 2));
  }

  public Real signalingNan() {
    return encode(specialExponent(), BigInteger.valueOf(5).shiftLeft(digits - 3));
  }

  public Real huge() {
    return round(BigInteger.ONE.shiftLeft(digits).subtract(BigInteger.ONE), maxExponent() - digits);
  }

  public Real tiny() {
    return powerOfTwo(minExponent() - 1);
  }

  public Real epsilon() {
    return powerOfTwo(1 - digits);
  }

  public Real powerOfTwo(int power) {
    return round(BigInteger.ONE, power);
  }

  public Real of(BigInteger value) {
    return round(value, 0);
  }

  public Real of(double value) {
    if (Double.isNaN(value)) {
      return nan();
    }
    if (this == SINGLE) {
      int bits = Float.floatToRawIntBits((float) value);
      return new Real(this, BigInteger.valueOf(Integer.toUnsignedLong(bits)));
    }
    long bits = Double.doubleToRawLongBits(value);
    Real magnitude = new Real(DOUBLE, BigInteger.valueOf(bits & Long.MAX_VALUE));
    return magnitude.withSign(bits < 0).to(this);
  }

  public Real of(BigDecimal value) {
    long exponent = (long) value.precision() - value.scale();
    if (value.signum() == 0 || Math.abs(exponent) > DECIMAL_EXPONENT_LIMIT) {
      Real magnitude = value.signum() != 0 && exponent > 0 ? infinity() : zero();
      return magnitude.withSign(value.signum() < 0);
    }
    return value.scale() <= 0
        ? of(value.toBigInteger())
        : round(value.unscaledValue(), BigInteger.TEN.pow(value.scale()), 0);
  }

  /** The number nearest to {@code numerator / denominator * 2**power}. */
  Real round(BigInteger numerator, BigInteger denominator, long power) {
    int shift = Math.max(0, digits + 3 + denominator.bitLength() - numerator.bitLength());
    BigInteger[] parts = numerator.abs().shiftLeft(shift).divideAndRemainder(denominator.abs());
    BigInteger withSticky = parts[0].shiftLeft(1).add(BigInteger.valueOf(parts[1].signum()));
    return round(withSticky, power - shift - 1)
        .withSign(numerator.signum() * denominator.signum() < 0);
  }

  /** The number nearest to {@code value * 2**power}; a tie goes to the even one. */
  Real round(BigInteger value, long power) {
    BigInteger magnitude = value.abs();
    long excess = Math.max(magnitude.bitLength() - digits, leastPower() - power);
    if (value.signum() == 0 || excess > magnitude.bitLength()) {
      return zero().withSign(value.signum() < 0);
    }
    int dropped = (int) excess;
    BigInteger kept = magnitude.shiftRight(dropped);
    if (dropped > 0
        && magnitude.testBit(dropped - 1)
        && (kept.testBit(0) || magnitude.getLowestSetBit() < dropped - 1)) {
      kept = kept.add(BigInteger.ONE);
    }
    if (kept.bitLength() > digits) {
      kept = kept.shiftRight(1);
      dropped++;
    }
    long biased = kept.bitLength() == digits ? power + dropped - leastPower() + 1 : 0;
    Real result = biased >= specialExponent() ? infinity() : encode((int) biased, kept);
    return result.withSign(value.signum() < 0);
  }

  private Real encode(int biasedExponent, BigInteger significand) {
    BigInteger exponent = BigInteger.valueOf(biasedExponent).shiftLeft(storedDigits());
    return new Real(this, exponent.or(significand.clearBit(storedDigits())));
  }
}
