package org.jflang.flang1.fold;

import static java.math.BigDecimal.ONE;
import static java.math.BigDecimal.ZERO;
import static org.jflang.flang1.fold.RealFunctions.TWO;
import static org.jflang.flang1.fold.RealFunctions.log;
import static org.jflang.flang1.fold.SpecialFunctions.STIRLING;
import static org.jflang.flang1.fold.SpecialFunctions.STIRLING_TERMS;
import static org.jflang.flang1.fold.SpecialFunctions.isLost;
import static org.jflang.flang1.fold.SpecialFunctions.widened;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Optional;

/** The Bessel functions J and Y: orders 0 and 1 from series, and the others by recurrence. */
public final class BesselFunctions {
  /** From here on Hankel's asymptotic series reaches more digits than any kind needs. */
  private static final BigDecimal ASYMPTOTIC = BigDecimal.valueOf(150);

  /** The work grows with the order, so a higher one is left to run time. */
  private static final int MOST_ORDER = 100_000;

  private BesselFunctions() {}

  /** The function of the first or second kind, of an order that is not negative. */
  public static Optional<Real> apply(boolean secondKind, long order, Real argument) {
    boolean inDomain = !secondKind || (!argument.isNegative() && !argument.isZero());
    if (!inDomain || !argument.isFinite() || order < 0 || order > MOST_ORDER) {
      return Optional.empty();
    }
    BigDecimal x = argument.toBigDecimal().abs();
    MathContext context = RealFunctions.context(argument.format());
    BigDecimal value;
    if (x.signum() == 0) {
      value = order == 0 ? ONE : ZERO;
    } else if (secondKind || order < 2 || x.compareTo(BigDecimal.valueOf(order)) > 0) {
      value = upwards(secondKind, (int) order, x, context);
    } else {
      value = fromWronskian((int) order, x, context);
    }
    boolean isOdd = argument.isNegative() && order % 2 == 1;
    Real rounded = argument.format().of(value);
    return Optional.of(isOdd ? rounded.negate() : rounded);
  }

  /** This recurrence is stable for Y, and for J while the order is below x. */
  private static BigDecimal upwards(
      boolean secondKind, int order, BigDecimal x, MathContext context) {
    if (order < 2) {
      return lowOrder(secondKind, order, x, context);
    }
    BigDecimal factor = TWO.divide(x, context);
    BigDecimal before = lowOrder(secondKind, 0, x, context);
    BigDecimal value = lowOrder(secondKind, 1, x, context);
    for (int k = 1; k < order; k++) {
      BigDecimal next =
          factor.multiply(BigDecimal.valueOf(k)).multiply(value).subtract(before, context);
      before = value;
      value = next;
    }
    return value;
  }

  /** J(n+1) Y(n) - J(n) Y(n+1) is 2/(pi x), and J(n+1)/J(n) is a continued fraction. */
  private static BigDecimal fromWronskian(int order, BigDecimal x, MathContext context) {
    BigDecimal factor = TWO.divide(x, context);
    BigDecimal ratio = ZERO;
    // The fraction converges slowest where the order is x, and there as the order's cube root.
    int depth = (int) (context.getPrecision() * (1 + Math.cbrt(order)));
    for (int k = order + depth; k > order; k--) {
      ratio = ONE.divide(factor.multiply(BigDecimal.valueOf(k)).subtract(ratio, context), context);
    }
    BigDecimal divisor =
        ratio
            .multiply(upwards(true, order, x, context))
            .subtract(upwards(true, order + 1, x, context), context);
    return factor.divide(divisor.multiply(BigDecimalMath.pi(context)), context);
  }

  private static BigDecimal lowOrder(
      boolean secondKind, int order, BigDecimal x, MathContext context) {
    if (x.compareTo(ASYMPTOTIC) >= 0) {
      return asymptotic(secondKind, order, x, context);
    }
    // The alternating terms grow to about e**x before they shrink.
    MathContext wide = widened(context, x.intValue() / 2);
    return series(secondKind, order, x.divide(TWO, wide), wide);
  }

  private static BigDecimal asymptotic(
      boolean secondKind, int order, BigDecimal x, MathContext context) {
    BigDecimal p = ZERO;
    BigDecimal q = ZERO;
    BigDecimal term = ONE;
    for (long k = 1; !isLost(term, ONE, context); k++) {
      BigDecimal signed = (k - 1) % 4 < 2 ? term : term.negate();
      if (k % 2 == 1) {
        p = p.add(signed, context);
      } else {
        q = q.add(signed, context);
      }
      term =
          term.multiply(BigDecimal.valueOf(4L * order * order - (2 * k - 1) * (2 * k - 1)))
              .divide(x.multiply(BigDecimal.valueOf(8 * k)), context);
    }
    // These are the root of 2 times the cosine and sine of x - (2 order + 1) pi/4.
    BigDecimal sin = RealFunctions.sin(x, context);
    BigDecimal cos = RealFunctions.cos(x, context);
    BigDecimal along = order == 0 ? sin.add(cos) : sin.subtract(cos);
    BigDecimal across = order == 0 ? sin.subtract(cos) : sin.add(cos).negate();
    BigDecimal sum =
        secondKind
            ? p.multiply(across).add(q.multiply(along), context)
            : p.multiply(along).subtract(q.multiply(across), context);
    return sum.divide(BigDecimalMath.pi(context).multiply(x, context).sqrt(context), context);
  }

  private static BigDecimal series(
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
