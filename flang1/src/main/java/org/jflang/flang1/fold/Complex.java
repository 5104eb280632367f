package org.jflang.flang1.fold;

import ch.obermuhlner.math.big.BigComplex;
import java.math.BigDecimal;

/** A complex number of one of the target's formats. */
public record Complex(Real real, Real imaginary) {
  public static Complex of(Real real) {
    return new Complex(real, real.format().zero());
  }

  static Complex of(RealFormat format, BigComplex exact) {
    return new Complex(format.of(exact.re), format.of(exact.im));
  }

  BigComplex toBigComplex() {
    return BigComplex.valueOf(real.toBigDecimal(), imaginary.toBigDecimal());
  }

  public RealFormat format() {
    return real.format();
  }

  public Complex to(RealFormat other) {
    return new Complex(real.to(other), imaginary.to(other));
  }

  public boolean isFinite() {
    return real.isFinite() && imaginary.isFinite();
  }

  public boolean isZero() {
    return real.isZero() && imaginary.isZero();
  }

  public Complex negate() {
    return new Complex(real.negate(), imaginary.negate());
  }

  public Complex conjugate() {
    return new Complex(real, imaginary.negate());
  }

  public Complex add(Complex other) {
    return new Complex(real.add(other.real), imaginary.add(other.imaginary));
  }

  /** Each product is rounded, as it is at run time. */
  public Complex multiply(Complex other) {
    return new Complex(
        real.multiply(other.real).subtract(imaginary.multiply(other.imaginary)),
        real.multiply(other.imaginary).add(imaginary.multiply(other.real)));
  }

  /** Both are finite, unless the divisor is real. */
  Complex divide(Complex other) {
    if (other.imaginary.isZero()) {
      return new Complex(real.divide(other.real), imaginary.divide(other.real));
    }
    BigComplex divisor = other.toBigComplex();
    BigDecimal norm = divisor.re.pow(2).add(divisor.im.pow(2));
    BigComplex scaled = toBigComplex().multiply(divisor.conjugate());
    return of(format(), scaled.divide(norm, RealFunctions.context(format())));
  }
}
