package org.jflang.flang1.fold;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

/** The folder's arithmetic, against Java's and against published constants. */
final class RealTest {
  private static final RealFormat DOUBLE = RealFormat.DOUBLE;
  private static final RealFormat QUAD = RealFormat.QUAD;

  private final Random random = new Random(1);

  /** Any finite double, denormal ones too. */
  private double anyDouble() {
    return Math.scalb(random.nextDouble() - 0.5, random.nextInt(2100) - 1076);
  }

  @Test
  void decimalsRoundAsJavaRoundsThem() {
    for (int i = 0; i < 2000; i++) {
      String text = random.nextLong(1, Long.MAX_VALUE) + "e" + (random.nextInt(660) - 350);
      assertEquals(Double.parseDouble(text), DOUBLE.of(new BigDecimal(text)).toDouble(), text);
      assertEquals(
          Float.parseFloat(text), RealFormat.SINGLE.of(new BigDecimal(text)).toDouble(), text);
    }
  }

  /** Quad has more than twice the digits, so rounding twice does no harm. */
  @Test
  void quadArithmeticRoundsToJavasDoubles() {
    for (int i = 0; i < 2000; i++) {
      double x = anyDouble();
      double y = i % 2 == 0 ? anyDouble() : x * random.nextDouble();
      Real left = QUAD.of(x);
      Real right = QUAD.of(y);
      assertEquals(x + y, left.add(right).toDouble());
      assertEquals(x * y, left.multiply(right).toDouble());
      assertEquals(x / y, left.divide(right).toDouble());
      assertEquals(x % y, left.remainder(right).toDouble());
      assertEquals(Math.sqrt(Math.abs(x)), left.abs().sqrt().toDouble());
      assertEquals(Math.nextUp(x), DOUBLE.of(x).next(true).toDouble());
      assertEquals(Math.nextDown(x), DOUBLE.of(x).next(false).toDouble());
    }
  }

  @Test
  void wideFormatsHaveTheirPublishedBits() {
    assertEquals("7ffeffffffffffffffff", RealFormat.EXTENDED.huge().bits().toString(16));
    assertEquals(
        "3ffbcccccccccccccccd", RealFormat.EXTENDED.of(new BigDecimal("0.1")).bits().toString(16));
    assertEquals(
        "4000921fb54442d18469898cc51701b8",
        apply(ElementaryFunction.ACOS, QUAD.of(-1)).bits().toString(16));
    assertEquals(
        "40005bf0a8b1457695355fb8ac404e7a",
        apply(ElementaryFunction.EXP, QUAD.of(1)).bits().toString(16));
  }

  @Test
  void functionsAreWithinTwoUnitsOfJavas() {
    Map<ElementaryFunction, DoubleUnaryOperator> functions =
        new EnumMap<>(
            Map.of(
                ElementaryFunction.SIN, StrictMath::sin,
                ElementaryFunction.COS, StrictMath::cos,
                ElementaryFunction.TAN, StrictMath::tan,
                ElementaryFunction.ATAN, StrictMath::atan,
                ElementaryFunction.EXP, StrictMath::exp,
                ElementaryFunction.LOG, StrictMath::log,
                ElementaryFunction.LOG10, StrictMath::log10,
                ElementaryFunction.SINH, StrictMath::sinh,
                ElementaryFunction.TANH, StrictMath::tanh));
    functions.forEach(
        (function, java) -> {
          for (int i = 0; i < 100; i++) {
            double x = i % 2 == 0 ? Math.abs(anyDouble()) : 20 * random.nextDouble();
            double expected = java.applyAsDouble(x);
            double folded = apply(function, DOUBLE.of(x)).toDouble();
            assertEquals(expected, folded, 2 * Math.ulp(folded), function + " of " + x);
            float single = (float) x;
            if (single > 0 && Float.isFinite(single)) {
              assertEquals(
                  apply(function, QUAD.of(single)).to(RealFormat.SINGLE),
                  apply(function, RealFormat.SINGLE.of(single)));
            }
          }
        });
  }

  @Test
  void rightAnglesAreExact() {
    assertEquals(0.5, degrees(ElementaryFunction.SIN, 30).orElseThrow().toDouble());
    assertTrue(degrees(ElementaryFunction.COS, 3690).orElseThrow().isZero());
    assertEquals(Optional.empty(), degrees(ElementaryFunction.TAN, 90));
  }

  @Test
  void argumentsOutsideTheDomainHaveNoValue() {
    for (ElementaryFunction function :
        List.of(
            ElementaryFunction.SQRT,
            ElementaryFunction.LOG,
            ElementaryFunction.ACOS,
            ElementaryFunction.ACOSH,
            ElementaryFunction.GAMMA)) {
      assertEquals(
          Optional.empty(), RealFunctions.apply(function, DOUBLE.of(-2), AngleUnit.RADIANS));
    }
  }

  private static Real apply(ElementaryFunction function, Real x) {
    return RealFunctions.apply(function, x, AngleUnit.RADIANS).orElseThrow();
  }

  private static Optional<Real> degrees(ElementaryFunction function, double x) {
    return RealFunctions.apply(function, DOUBLE.of(x), AngleUnit.DEGREES);
  }
}
