package org.jflang.flang1.fold;

import ch.obermuhlner.math.big.BigDecimalMath;
import java.math.BigDecimal;
import java.math.MathContext;

/** How an angle is measured. In degrees and half turns, right angles are exact. */
public enum AngleUnit {
  RADIANS,
  DEGREES,
  HALF_TURNS;

  private BigDecimal halfTurn() {
    return this == DEGREES ? BigDecimal.valueOf(180) : BigDecimal.ONE;
  }

  BigDecimal fromRadians(BigDecimal angle, MathContext context) {
    return this == RADIANS
        ? angle
        : angle.multiply(halfTurn()).divide(BigDecimalMath.pi(context), context);
  }

  BigDecimal sin(BigDecimal angle, MathContext context) {
    if (this == RADIANS) {
      return RealFunctions.sin(angle, context);
    }
    BigDecimal[] halves = angle.divideAndRemainder(halfTurn());
    BigDecimal radians = halves[1].multiply(BigDecimalMath.pi(context)).divide(halfTurn(), context);
    BigDecimal sine = RealFunctions.sin(radians, context);
    return halves[0].toBigInteger().testBit(0) ? sine.negate() : sine;
  }

  BigDecimal cos(BigDecimal angle, MathContext context) {
    return this == RADIANS
        ? RealFunctions.cos(angle, context)
        : sin(angle.add(halfTurn().divide(RealFunctions.TWO)), context);
  }
}
