package org.jflang.flang1.fold;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** A real number of one of the target's formats, with IEEE arithmetic. Operands share a format. */
public record Real(RealFormat format, BigInteger bits) {
  private int biasedExponent() {
    return bits.shiftRight(format.storedDigits()).intValue() & format.exponentMask();
  }

  private BigInteger fraction() {
    return TwosComplement.lowBits(bits, format.digits - 1);
  }

  public boolean isFinite() {
    return biasedExponent() != format.specialExponent();
  }

  public boolean isNaN() {
    return !isFinite() && fraction().signum() != 0;
  }

  public boolean isInfinite() {
    return !isFinite() && !isNaN();
  }

  public boolean isZero() {
    return abs().bits.signum() == 0;
  }

  /** Whether the sign bit is set, as it is in -0. */
  public boolean isNegative() {
    return bits.testBit(format.signBit());
  }

  public Real withSign(boolean negative) {
    return negative == isNegative() ? this : negate();
  }

  public Real negate() {
    return new Real(format, bits.flipBit(format.signBit()));
  }

  public Real abs() {
    return withSign(false);
  }

  /** A finite number is {@code significand() * 2**power()}. */
  BigInteger significand() {
    BigInteger magnitude =
        biasedExponent() == 0 ? fraction() : fraction().setBit(format.digits - 1);
    return isNegative() ? magnitude.negate() : magnitude;
  }

  int power() {
    return Math.max(biasedExponent(), 1) - 1 + format.leastPower();
  }

  /** The standard's EXPONENT of a finite number. */
  public int exponent() {
    return isZero() ? 0 : significand().abs().bitLength() + power();
  }

  public Real scale(long by) {
    return isOrdinary() ? format.round(significand(), power() + by) : this;
  }

  private boolean isOrdinary() {
    return isFinite() && !isZero();
  }

  public Real to(RealFormat other) {
    if (other == format) {
      return this;
    }
    if (isFinite()) {
      return other.round(significand(), power()).withSign(isNegative());
    }
    return (isNaN() ? other.nan() : other.infinity()).withSign(isNegative());
  }

  public double toDouble() {
    return format == RealFormat.SINGLE
        ? Float.intBitsToFloat(bits.intValue())
        : Double.longBitsToDouble(to(RealFormat.DOUBLE).bits.longValue());
  }

  /** Exactly this number if Java holds it; else one that behaves alike among zeros and NaNs. */
  private double standIn() {
    if (format.fitsDouble() || !isOrdinary()) {
      return toDouble();
    }
    return isNegative() ? -1 : 1;
  }

  private boolean needsExactArithmetic(Real other) {
    return !format.fitsDouble() && isOrdinary() && other.isOrdinary();
  }

  /** The exact value of a finite number. */
  public BigDecimal toBigDecimal() {
    if (format.fitsDouble()) {
      return new BigDecimal(toDouble());
    }
    if (isZero()) {
      return BigDecimal.ZERO;
    }
    int zeros = significand().getLowestSetBit();
    BigInteger odd = significand().shiftRight(zeros);
    int power = power() + zeros;
    return power >= 0
        ? new BigDecimal(odd.shiftLeft(power))
        : new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-power)), -power);
  }

  /** A finite number as an integer. */
  public BigInteger toInteger(RoundingMode mode) {
    return toBigDecimal().setScale(0, mode).toBigInteger();
  }

  public Real toWhole(RoundingMode mode) {
    return isFinite() ? format.of(toInteger(mode)).withSign(isNegative()) : this;
  }

  /** The significand, when this number is written with a power no higher than its own. */
  private BigInteger alignedTo(int power) {
    return significand().shiftLeft(power() - power);
  }

  public Real add(Real other) {
    if (format.fitsDouble() || !isFinite() || !other.isFinite() || (isZero() && other.isZero())) {
      return format.of(standIn() + other.standIn());
    }
    int power = Math.min(power(), other.power());
    return format.round(alignedTo(power).add(other.alignedTo(power)), power);
  }

  public Real subtract(Real other) {
    return add(other.negate());
  }

  public Real multiply(Real other) {
    return needsExactArithmetic(other)
        ? format.round(significand().multiply(other.significand()), (long) power() + other.power())
        : format.of(standIn() * other.standIn());
  }

  public Real divide(Real other) {
    return needsExactArithmetic(other)
        ? format.round(significand(), other.significand(), (long) power() - other.power())
        : format.of(standIn() / other.standIn());
  }

  /** The exact remainder, with this number's sign. */
  public Real remainder(Real other) {
    if (!isOrdinary() || !other.isOrdinary()) {
      return isFinite() && !other.isZero() && !other.isNaN() ? this : format.nan();
    }
    int power = Math.min(power(), other.power());
    BigInteger rest = alignedTo(power).remainder(other.alignedTo(power));
    return format.round(rest, power).withSign(isNegative());
  }

  /** The square root of a number that is not below zero. */
  public Real sqrt() {
    if (format.fitsDouble() || !isOrdinary()) {
      return format.of(Math.sqrt(standIn()));
    }
    int power = (power() - 2 * format.digits - 8) & ~1;
    BigInteger[] root = alignedTo(power).sqrtAndRemainder();
    return format.round(
        root[0].shiftLeft(1).add(BigInteger.valueOf(root[1].signum())), power / 2 - 1);
  }

  /** The neighbour above or below. */
  public Real next(boolean up) {
    if (!isFinite()) {
      return isNaN() || up != isNegative() ? this : format.huge().withSign(isNegative());
    }
    if (isZero()) {
      return format.powerOfTwo(format.leastPower()).withSign(!up);
    }
    // Just below a power of two the numbers lie twice as close.
    boolean closer = up == isNegative() && fraction().signum() == 0 && biasedExponent() > 1;
    int power = closer ? power() - 1 : power();
    BigInteger moved = alignedTo(power).add(BigInteger.valueOf(up ? 1 : -1));
    return format.round(moved, power).withSign(isNegative());
  }

  /** Orders two numbers, neither a NaN; the two zeros are equal. */
  public int compare(Real other) {
    return ordinal().compareTo(other.ordinal());
  }

  private BigInteger ordinal() {
    return isNegative() ? abs().bits.negate() : bits;
  }

  /** The fewest digits that read back as this number. */
  @Override
  public String toString() {
    if (!isOrdinary()) {
      return Double.toString(toDouble());
    }
    BigDecimal exact = toBigDecimal();
    int digits = 2;
    while (digits < format.digits
        && !format.of(exact.round(new MathContext(digits))).equals(this)) {
      digits++;
    }
    BigDecimal shortest = exact.round(new MathContext(digits));
    return (shortest.scale() == 0 ? shortest.setScale(1) : shortest).toString();
  }
}
