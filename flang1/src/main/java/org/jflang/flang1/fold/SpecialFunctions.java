package org.jflang.flang1.fold;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static org.jflang.flang1.fold.RealFunctions.TWO;
import static org.jflang.flang1.fold.RealFunctions.exp;
import static org.jflang.flang1.fold.RealFunctions.log;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;

/** The error and gamma functions, from their series. */
final class SpecialFunctions {
  /** From here on the asymptotic series of ERFC reaches more digits than any kind needs. */
  private static final BigDecimal ERFC_ASYMPTOTIC = BigDecimal.valueOf(15);

  /** From here on Stirling's series does. */
  static final BigDecimal STIRLING = BigDecimal.valueOf(100);

  static final int STIRLING_TERMS = 20;

  private SpecialFunctions() {}

  static MathContext widened(MathContext context, int digits) {
    return new MathContext(context.getPrecision() + digits);
  }

  static boolean isLost(BigDecimal term, BigDecimal sum, MathContext context) {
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
}
