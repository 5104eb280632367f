package org.jflang.flang1.fold;

import static org.jflang.flang1.fold.RealFunctions.TWO;
import static org.jflang.flang1.fold.RealFunctions.cos;
import static org.jflang.flang1.fold.RealFunctions.cosh;
import static org.jflang.flang1.fold.RealFunctions.sin;
import static org.jflang.flang1.fold.RealFunctions.sinh;

import ch.obermuhlner.math.big.BigComplex;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Optional;
import java.util.Set;

/** What {@link RealFunctions} is to reals. */
public final class ComplexFunctions {
  /** Larger integer powers go through logarithms. */
  private static final int MULTIPLIED_EXPONENT_BITS = 16;

  /** The inverse functions lose digits where a part is further than this many bits from 1. */
  private static final int INVERSE_EXPONENT_LIMIT = 200;

  private static final Set<ElementaryFunction> ODD =
      Set.of(
          ElementaryFunction.SIN,
          ElementaryFunction.SINH,
          ElementaryFunction.TAN,
          ElementaryFunction.TANH,
          ElementaryFunction.ATANH);
  private static final Set<ElementaryFunction> EVEN =
      Set.of(ElementaryFunction.COS, ElementaryFunction.COSH);

  private final MathContext context;

  private ComplexFunctions(MathContext context) {
    this.context = context;
  }

  public static Optional<Complex> power(Complex base, BigInteger exponent) {
    RealFormat format = base.format();
    if (!base.isFinite() || (base.isZero() && exponent.signum() < 0)) {
      return Optional.empty();
    }
    if (exponent.bitLength() > MULTIPLIED_EXPONENT_BITS) {
      return power(base, BigComplex.valueOf(new BigDecimal(exponent)));
    }
    MathContext context = RealFunctions.context(format);
    BigComplex product = BigComplex.ONE;
    BigInteger count = exponent.abs();
    for (int bit = count.bitLength() - 1; bit >= 0; bit--) {
      product = product.multiply(product, context);
      product = count.testBit(bit) ? product.multiply(base.toBigComplex(), context) : product;
    }
    return Optional.of(
        Complex.of(format, exponent.signum() < 0 ? product.reciprocal(context) : product));
  }

  public static Optional<Complex> power(Complex base, Complex exponent) {
    if (!base.isFinite() || !exponent.isFinite()) {
      return Optional.empty();
    }
    BigComplex exact = exponent.toBigComplex();
    return exact.isReal() && exact.re.stripTrailingZeros().scale() <= 0
        ? power(base, exact.re.toBigInteger())
        : power(base, exact);
  }

  private static Optional<Complex> power(Complex base, BigComplex exponent) {
    if (base.isZero()) {
      return exponent.re.signum() > 0 ? Optional.of(base) : Optional.empty();
    }
    ComplexFunctions math = new ComplexFunctions(RealFunctions.context(base.format()));
    boolean below = base.imaginary().isNegative();
    BigComplex above = math.log((below ? base.conjugate() : base).toBigComplex());
    BigComplex logarithm = below ? above.conjugate() : above;
    return Optional.of(
        Complex.of(base.format(), math.exp(logarithm.multiply(exponent, math.context))));
  }

  /** The signs of zero choose the side of a branch cut. */
  public static Optional<Complex> apply(ElementaryFunction function, Complex z) {
    if (!z.isFinite()) {
      return Optional.empty();
    }
    if (z.imaginary().isNegative()) {
      return apply(function, z.conjugate()).map(Complex::conjugate);
    }
    if (z.real().isNegative() && (ODD.contains(function) || EVEN.contains(function))) {
      return apply(function, z.negate()).map(w -> ODD.contains(function) ? w.negate() : w);
    }
    return switch (function) {
      case ASIN, ACOS, ACOSH, ATANH -> inverse(function, z);
      case ASINH -> apply(ElementaryFunction.ASIN, swapped(z)).map(ComplexFunctions::swapped);
      case ATAN -> apply(ElementaryFunction.ATANH, swapped(z)).map(ComplexFunctions::swapped);
      default ->
          new ComplexFunctions(RealFunctions.context(z.format()))
              .direct(function, z.toBigComplex())
              .map(exact -> withSignedZeros(function, z, Complex.of(z.format(), exact)));
    };
  }

  /** For the first quadrant. One part is a product, whose circular factor gives a zero its sign. */
  private static Complex withSignedZeros(ElementaryFunction function, Complex z, Complex w) {
    MathContext context = RealFunctions.context(z.format());
    BigDecimal x = z.real().toBigDecimal();
    BigDecimal y = z.imaginary().toBigDecimal();
    return switch (function) {
      case SINH -> new Complex(w.real().withSign(cos(y, context).signum() < 0), w.imaginary());
      case COSH -> new Complex(w.real(), w.imaginary().withSign(sin(y, context).signum() < 0));
      case SIN -> new Complex(w.real(), w.imaginary().withSign(cos(x, context).signum() < 0));
      case COS -> new Complex(w.real(), w.imaginary().withSign(sin(x, context).signum() >= 0));
      default -> w;
    };
  }

  private static Complex swapped(Complex z) {
    return new Complex(z.imaginary(), z.real());
  }

  private Optional<BigComplex> direct(ElementaryFunction function, BigComplex z) {
    BigComplex swapped = BigComplex.valueOf(z.im, z.re);
    return switch (function) {
      case SQRT -> Optional.of(sqrt(z));
      case EXP -> Optional.of(exp(z));
      case LOG -> isZero(z) ? Optional.empty() : Optional.of(log(z));
      case SINH -> Optional.of(hyperbolicSine(z));
      case COSH -> Optional.of(hyperbolicCosine(z));
      case TANH -> Optional.of(hyperbolicTangent(z));
      case SIN -> Optional.of(hyperbolicSine(swapped)).map(w -> BigComplex.valueOf(w.im, w.re));
      case COS -> Optional.of(hyperbolicCosine(swapped).conjugate());
      case TAN -> Optional.of(hyperbolicTangent(swapped)).map(w -> BigComplex.valueOf(w.im, w.re));
      default -> Optional.empty();
    };
  }

  /** For an argument in the upper half plane. */
  private static Optional<Complex> inverse(ElementaryFunction function, Complex argument) {
    RealFormat format = argument.format();
    int spread =
        Math.max(Math.abs(argument.real().exponent()), Math.abs(argument.imaginary().exponent()));
    if (spread > INVERSE_EXPONENT_LIMIT) {
      return Optional.empty();
    }
    ComplexFunctions math =
        new ComplexFunctions(
            new MathContext(RealFunctions.context(format).getPrecision() + spread));
    BigComplex z = argument.toBigComplex();
    BigComplex after = z.add(BigDecimal.ONE);
    BigComplex mirrored = BigComplex.ONE.subtract(z).conjugate();
    if (function == ElementaryFunction.ATANH) {
      if (isZero(after) || isZero(mirrored)) {
        return Optional.empty();
      }
      BigComplex twice = math.log(after).subtract(math.log(mirrored).conjugate());
      return Optional.of(Complex.of(format, twice.divide(TWO, math.context)));
    }
    // Kahan's formulas, which have no cancellation on the real axis.
    BigComplex plus = math.sqrt(after);
    BigComplex minus = math.sqrt(mirrored).conjugate();
    BigDecimal sine = minus.conjugate().multiply(plus).im;
    BigDecimal height =
        RealFunctions.log(
            sine.add(RealFunctions.hypot(sine, BigDecimal.ONE, math.context)), math.context);
    BigDecimal acos = RealFunctions.angle(minus.re, plus.re, math.context).multiply(TWO);
    return Optional.of(
        switch (function) {
          case ACOS -> new Complex(format.of(acos), format.of(height).negate());
          case ACOSH -> new Complex(format.of(height), format.of(acos));
          default ->
              new Complex(
                  format
                      .of(RealFunctions.angle(z.re, minus.multiply(plus).re, math.context))
                      .withSign(argument.real().isNegative()),
                  format.of(height));
        });
  }

  private static boolean isZero(BigComplex z) {
    return z.re.signum() == 0 && z.im.signum() == 0;
  }

  /** For an argument in the upper half plane. */
  private BigComplex sqrt(BigComplex z) {
    if (isZero(z)) {
      return z;
    }
    BigDecimal modulus = RealFunctions.hypot(z.re, z.im, context);
    BigDecimal larger = modulus.add(z.re.abs()).divide(TWO, context).sqrt(context);
    BigDecimal smaller = z.im.divide(larger.multiply(TWO), context);
    return z.re.signum() < 0
        ? BigComplex.valueOf(smaller, larger)
        : BigComplex.valueOf(larger, smaller);
  }

  private BigComplex exp(BigComplex z) {
    return BigComplex.valueOf(cos(z.im, context), sin(z.im, context))
        .multiply(RealFunctions.exp(z.re, context));
  }

  private BigComplex log(BigComplex z) {
    return BigComplex.valueOf(
        RealFunctions.log(RealFunctions.hypot(z.re, z.im, context), context),
        RealFunctions.angle(z.im, z.re, context));
  }

  private BigComplex hyperbolicSine(BigComplex z) {
    return BigComplex.valueOf(
        sinh(z.re, context).multiply(cos(z.im, context)),
        cosh(z.re, context).multiply(sin(z.im, context)));
  }

  private BigComplex hyperbolicCosine(BigComplex z) {
    return BigComplex.valueOf(
        cosh(z.re, context).multiply(cos(z.im, context)),
        sinh(z.re, context).multiply(sin(z.im, context)));
  }

  private BigComplex hyperbolicTangent(BigComplex z) {
    BigDecimal stretch = sinh(z.re, context);
    BigDecimal cosine = cos(z.im, context);
    return BigComplex.valueOf(
            stretch.multiply(cosh(z.re, context)), cosine.multiply(sin(z.im, context)))
        .divide(stretch.pow(2).add(cosine.pow(2), context), context);
  }
}
