package org.jflang.flang1.fold;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static org.jflang.flang1.fold.RealFunctions.TWO;
import static org.jflang.flang1.fold.RealFunctions.exp;
import static org.jflang.flang1.fold.RealFunctions.log;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** The error, gamma and Bessel functions, from their series. */
public final class SpecialFunctions {
  /** From here on the asymptotic series of ERFC reaches more digits than any kind needs. */
  private static final BigDecimal ERFC_ASYMPTOTIC = BigDecimal.valueOf(15);

  /** From here on Stirling's series does. */
  private static final BigDecimal STIRLING = BigDecimal.valueOf(100);

  private static final int STIRLING_TERMS = 20;

  /** Bessel functions of a larger argument or order are left to run time. */
  private static final int BESSEL_LIMIT = 1000;

  private SpecialFunctions() {}

  private static MathContext widened(MathContext context, int digits) {
    return new MathContext(context.getPrecision() + digits);
  }

  private static boolean isLost(BigDecimal term, BigDecimal sum, MathContext context) {
    return term.abs().scaleByPowerOfTen(context.getPrecision()).compareTo(sum.abs()) <= 0;
  }

  private static BigDecimal rootOfPi(MathContext context) {
    return BigDecimalMath.pi(context).sqrt(context);
  }

  static BigDecimal erf(BigDecimal x, MathContext context) {
    if (x.abs().compareTo(ERFC_ASYMPTOTIC) >= 0) {
      return BigDecimal.valueOf(x.signum());
    }
    BigDecimal square = x.pow(2, context);
    BigDecimal sum = ZERO;
    BigDecimal term = x.round(context);
    for (int odd = 3; !isLost(term, sum, context); odd += 2) {
      sum = sum.add(term, context);
      term = term.multiply(square).multiply(TWO).divide(BigDecimal.valueOf(odd), context);
    }
    return sum.multiply(TWO).divide(exp(square, context).multiply(rootOfPi(context)), context);
  }

  static BigDecimal erfc(BigDecimal x, MathContext context) {
    return x.compareTo(ERFC_ASYMPTOTIC) < 0
        ? ONE.subtract(erf(x, widened(context, 100)), context)
        : erfcScaled(x, context).divide(exp(x.pow(2, context), context), context);
  }

  static BigDecimal erfcScaled(BigDecimal x, MathContext context) {
    BigDecimal square = x.pow(2, context);
    if (x.compareTo(ERFC_ASYMPTOTIC) < 0) {
      return erfc(x, context).multiply(exp(square, context), context);
    }
    BigDecimal sum = ZERO;
    BigDecimal term = ONE;
    for (int odd = 1; !isLost(term, sum, context); odd += 2) {
      sum = sum.add(term, context);
      term = term.multiply(BigDecimal.valueOf(-odd)).divide(square.multiply(TWO), context);
    }
    return sum.divide(x.multiply(rootOfPi(context)), context);
  }

  static BigDecimal gamma(BigDecimal x, MathContext context) {
    BigDecimal magnitude = exp(logGamma(x, context), context);
    boolean negative = x.signum() < 0 && !x.toBigInteger().testBit(0);
    return negative ? magnitude.negate() : magnitude;
  }

  static BigDecimal logGamma(BigDecimal x, MathContext context) {
    BigDecimal pi = BigDecimalMath.pi(context);
    if (x.signum() < 0) {
      BigDecimal sine = AngleUnit.HALF_TURNS.sin(x, context).abs();
      return log(pi.divide(sine, context), context).subtract(logGamma(ONE.subtract(x), context));
    }
    if (x.compareTo(ONE) == 0 || x.compareTo(TWO) == 0) {
      return ZERO;
    }
    BigDecimal z = x.round(context);
    BigDecimal skipped = ONE;
    for (; z.compareTo(STIRLING) < 0; z = z.add(ONE, context)) {
      skipped = skipped.multiply(z, context);
    }
    BigDecimal sum =
        z.subtract(ONE.divide(TWO), context)
            .multiply(log(z, context), context)
            .subtract(z, context)
            .add(log(pi.multiply(TWO), context).divide(TWO), context);
    for (int even = 2; even <= 2 * STIRLING_TERMS; even += 2) {
      BigDecimal divisor =
          z.pow(even - 1, context).multiply(BigDecimal.valueOf(even * (even - 1L)));
      sum = sum.add(BigDecimalMath.bernoulli(even, context).divide(divisor, context), context);
    }
    return sum.subtract(log(skipped, context), context);
  }

  /** The Bessel function of the first or second kind, of an order that is not negative. */
  public static Optional<Real> bessel(boolean secondKind, long order, Real argument) {
    double size = Math.abs(argument.toDouble());
    boolean inDomain = !secondKind || (!argument.isNegative() && !argument.isZero());
    if (!inDomain || !(size <= BESSEL_LIMIT) || order < 0 || order > BESSEL_LIMIT) {
      return Optional.empty();
    }
    // The alternating terms grow to about e**x before they shrink.
    MathContext context = widened(RealFunctions.context(argument.format()), (int) size / 2);
    BigDecimal half = argument.toBigDecimal().divide(TWO, context);
    return Optional.of(argument.format().of(bessel(secondKind, (int) order, half, context)));
  }

  private static BigDecimal bessel(
      boolean secondKind, int order, BigDecimal half, MathContext context) {
    BigDecimal step = half.pow(2, context).negate();
    BigDecimal term = half.pow(order, context).divide(BigDecimalMath.factorial(order), context);
    BigDecimal harmonics = harmonic(order, context);
    BigDecimal first = ZERO;
    BigDecimal weighted = ZERO;
    for (long k = 1; !isLost(term, first, context); k++) {
      first = first.add(term, context);
      weighted = weighted.add(term.multiply(harmonics), context);
      BigDecimal product = BigDecimal.valueOf(k * (k + order));
      term = term.multiply(step).divide(product, context);
      harmonics = harmonics.add(BigDecimal.valueOf(2 * k + order).divide(product, context));
    }
    if (!secondKind) {
      return first;
    }
    BigDecimal sum =
        log(half, context).add(euler(context)).multiply(first).multiply(TWO).subtract(weighted);
    for (int k = 0; k < order; k++) {
      BigDecimal factor =
          BigDecimalMath.factorial(order - k - 1).divide(BigDecimalMath.factorial(k), context);
      sum = sum.subtract(factor.multiply(half.pow(2 * k - order, context)), context);
    }
    return sum.divide(BigDecimalMath.pi(context), context);
  }

  private static BigDecimal harmonic(int count, MathContext context) {
    BigDecimal sum = ZERO;
    for (int k = 1; k <= count; k++) {
      sum = sum.add(ONE.divide(BigDecimal.valueOf(k), context));
    }
    return sum;
  }

  /** Euler's constant, from the harmonic series and its Euler-Maclaurin remainder. */
  private static BigDecimal euler(MathContext context) {
    BigDecimal sum =
        harmonic(STIRLING.intValue(), context)
            .subtract(log(STIRLING, context))
            .subtract(ONE.divide(STIRLING.multiply(TWO), context));
    for (int even = 2; even <= 2 * STIRLING_TERMS; even += 2) {
      BigDecimal divisor = STIRLING.pow(even).multiply(BigDecimal.valueOf(even));
      sum = sum.add(BigDecimalMath.bernoulli(even, context).divide(divisor, context), context);
    }
    return sum;
  }
}
