package org.jflang.flang1.fold;

import static java.math.BigDecimal.ONE;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;

/**
 * Powers and elementary functions. Each is worked out in twice the digits of its kind and rounded
 * once. A result is absent outside the function's domain, and is then left to run time.
 */
public final class RealFunctions {
  static final BigDecimal TWO = BigDecimal.valueOf(2);

  /** Beyond this, e**x overflows or underflows in every format. */
  static final BigDecimal EXP_LIMIT = BigDecimal.valueOf(12_000);

  /** The most bits that an exact integer power may have. */
  private static final int EXACT_POWER_BITS = 1 << 18;

  private RealFunctions() {}

  static MathContext context(RealFormat format) {
    return new MathContext(2 * format.precision + 16);
  }

  static BigDecimal exp(BigDecimal x, MathContext context) {
    return BigDecimalMath.exp(x.min(EXP_LIMIT).max(EXP_LIMIT.negate()).round(context), context);
  }

  static BigDecimal log(BigDecimal x, MathContext context) {
    return BigDecimalMath.log(x.round(context), context);
  }

  static BigDecimal sin(BigDecimal x, MathContext context) {
    return isNegligible(x, context) ? x : BigDecimalMath.sin(reduced(x, context), context);
  }

  static BigDecimal cos(BigDecimal x, MathContext context) {
    return BigDecimalMath.cos(reduced(x, context), context);
  }

  static BigDecimal sinh(BigDecimal x, MathContext context) {
    if (isNegligible(x, context)) {
      return x;
    }
    BigDecimal growing = exp(x, context);
    return growing.subtract(ONE.divide(growing, context), context).divide(TWO, context);
  }

  static BigDecimal cosh(BigDecimal x, MathContext context) {
    BigDecimal growing = exp(x, context);
    return growing.add(ONE.divide(growing, context), context).divide(TWO, context);
  }

  static BigDecimal hypot(BigDecimal x, BigDecimal y, MathContext context) {
    return x.pow(2, context).add(y.pow(2, context), context).sqrt(context);
  }

  /** The angle of a point that is not the origin; on the negative axis it is +pi. */
  static BigDecimal angle(BigDecimal y, BigDecimal x, MathContext context) {
    BigDecimal pi = BigDecimalMath.pi(context);
    BigDecimal acute =
        y.abs().compareTo(x.abs()) <= 0
            ? atan(y.abs().divide(x.abs(), context), context)
            : pi.divide(TWO, context).subtract(atan(x.abs().divide(y.abs(), context), context));
    BigDecimal upper = x.signum() < 0 ? pi.subtract(acute) : acute;
    return y.signum() < 0 ? upper.negate() : upper;
  }

  private static BigDecimal atan(BigDecimal x, MathContext context) {
    return isNegligible(x, context) ? x : BigDecimalMath.atan(x, context);
  }

  /** So small that its square is lost beside 1. */
  static boolean isNegligible(BigDecimal x, MathContext context) {
    return x.signum() == 0 || x.precision() - x.scale() < -context.getPrecision() / 2;
  }

  /** An angle without its whole turns. */
  private static BigDecimal reduced(BigDecimal x, MathContext context) {
    int wholeDigits = x.precision() - x.scale();
    if (wholeDigits <= 0) {
      return x.round(context);
    }
    BigDecimal pi = BigDecimalMath.pi(new MathContext(context.getPrecision() + wholeDigits));
    return x.remainder(pi.multiply(TWO)).round(context);
  }

  public static Optional<Real> power(Real base, BigInteger exponent) {
    RealFormat format = base.format();
    boolean negative = base.isNegative() && exponent.testBit(0);
    if (base.isZero() || !base.isFinite()) {
      Real magnitude = format.of(Math.pow(base.abs().toDouble(), exponent.signum()));
      return Optional.of(magnitude.withSign(negative));
    }
    if (exponent.abs().compareTo(BigInteger.valueOf(EXACT_POWER_BITS / format.digits)) > 0) {
      return Optional.of(positivePower(base.abs(), new BigDecimal(exponent)).withSign(negative));
    }
    int count = exponent.intValue();
    BigInteger product = base.significand().pow(Math.abs(count));
    long power = (long) base.power() * count;
    return Optional.of(
        count < 0 ? format.round(BigInteger.ONE, product, power) : format.round(product, power));
  }

  public static Optional<Real> power(Real base, Real exponent) {
    if (!exponent.isFinite()) {
      return Optional.empty();
    }
    BigDecimal exact = exponent.toBigDecimal();
    if (exact.stripTrailingZeros().scale() <= 0) {
      return power(base, exact.toBigInteger());
    }
    if (base.isZero()) {
      return Optional.of(exponent.isNegative() ? base.format().infinity() : base.abs());
    }
    return base.isNegative() || !base.isFinite()
        ? Optional.empty()
        : Optional.of(positivePower(base, exact));
  }

  private static Real positivePower(Real base, BigDecimal exponent) {
    MathContext context = context(base.format());
    BigDecimal logarithm = log(base.toBigDecimal(), context);
    return base.format().of(exp(logarithm.multiply(exponent, context), context));
  }

  public static Optional<Real> hypot(Real x, Real y) {
    if (!x.isFinite() || !y.isFinite()) {
      return Optional.empty();
    }
    MathContext context = context(x.format());
    return Optional.of(x.format().of(hypot(x.toBigDecimal(), y.toBigDecimal(), context)));
  }

  /** ATAN2, in the given unit. */
  public static Optional<Real> angle(Real y, Real x, AngleUnit unit) {
    if (!x.isFinite() || !y.isFinite() || (x.isZero() && y.isZero())) {
      return Optional.empty();
    }
    MathContext context = context(x.format());
    BigDecimal radians = angle(y.toBigDecimal(), x.toBigDecimal(), context);
    return Optional.of(x.format().of(unit.fromRadians(radians, context)).withSign(y.isNegative()));
  }

  /** The unit matters only to the trigonometric functions and their inverses. */
  public static Optional<Real> apply(ElementaryFunction function, Real argument, AngleUnit unit) {
    if (!argument.isFinite()) {
      return Optional.empty();
    }
    BigDecimal x = argument.toBigDecimal();
    RealFormat format = argument.format();
    if (!function.isDefinedAt(x)) {
      return Optional.empty();
    }
    if (function == ElementaryFunction.SQRT) {
      return Optional.of(argument.sqrt());
    }
    return evaluate(function, x, unit, context(format))
        .map(y -> y.signum() == 0 ? zero(function, argument, unit) : format.of(y));
  }

  /** A sine of whole half turns has its argument's sign, as in IEEE 754's sinPi and tanPi. */
  private static Real zero(ElementaryFunction function, Real argument, AngleUnit unit) {
    Real zero = argument.format().zero();
    if (argument.isZero() || function == ElementaryFunction.SIN) {
      return zero.withSign(argument.isNegative());
    }
    boolean isTurned =
        function == ElementaryFunction.TAN
            && (unit.cos(argument.toBigDecimal(), context(argument.format())).signum() < 0)
                != argument.isNegative();
    return zero.withSign(isTurned);
  }

  private static Optional<BigDecimal> evaluate(
      ElementaryFunction function, BigDecimal x, AngleUnit unit, MathContext context) {
    return switch (function) {
      case TAN -> quotient(unit.sin(x, context), unit.cos(x, context), context);
      case COTAN -> quotient(unit.cos(x, context), unit.sin(x, context), context);
      case SIN -> Optional.of(unit.sin(x, context));
      case COS -> Optional.of(unit.cos(x, context));
      case ASIN -> Optional.of(unit.fromRadians(angle(x, leg(x, context), context), context));
      case ACOS -> Optional.of(unit.fromRadians(angle(leg(x, context), x, context), context));
      case ATAN -> Optional.of(unit.fromRadians(angle(x, ONE, context), context));
      case SQRT -> Optional.of(x.sqrt(context));
      case EXP -> Optional.of(exp(x, context));
      case LOG -> Optional.of(log(x, context));
      case LOG10 -> quotient(log(x, context), log(BigDecimal.TEN, context), context);
      case SINH -> Optional.of(sinh(x, context));
      case COSH -> Optional.of(cosh(x, context));
      case TANH -> quotient(sinh(x, context), cosh(x, context), context);
      case ASINH -> Optional.of(asinh(x, context));
      case ACOSH ->
          Optional.of(log(x.add(x.pow(2).subtract(ONE, context).sqrt(context), context), context));
      case ATANH -> Optional.of(atanh(x, context));
      case ERF -> Optional.of(SpecialFunctions.erf(x, context));
      case ERFC -> Optional.of(SpecialFunctions.erfc(x, context));
      case ERFC_SCALED -> Optional.of(SpecialFunctions.erfcScaled(x, context));
      case GAMMA -> Optional.of(SpecialFunctions.gamma(x, context));
      case LOG_GAMMA -> Optional.of(SpecialFunctions.logGamma(x, context));
    };
  }

  private static Optional<BigDecimal> quotient(BigDecimal x, BigDecimal y, MathContext context) {
    return y.signum() == 0 ? Optional.empty() : Optional.of(x.divide(y, context));
  }

  /** The other side of a right triangle whose longest is 1. */
  private static BigDecimal leg(BigDecimal x, MathContext context) {
    return ONE.subtract(x.pow(2), context).sqrt(context);
  }

  private static BigDecimal asinh(BigDecimal x, MathContext context) {
    if (isNegligible(x, context)) {
      return x;
    }
    BigDecimal magnitude = log(x.abs().add(hypot(x, ONE, context)), context);
    return x.signum() < 0 ? magnitude.negate() : magnitude;
  }

  private static BigDecimal atanh(BigDecimal x, MathContext context) {
    return isNegligible(x, context)
        ? x
        : log(ONE.add(x).divide(ONE.subtract(x), context), context).divide(TWO, context);
  }
}
