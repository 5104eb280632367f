package org.jflang.flang1.fold;

import static java.math.BigDecimal.ONE;

import java.math.BigDecimal;

/** The mathematical functions of one argument that the folder knows. */
public enum ElementaryFunction {
  SQRT,
  EXP,
  LOG,
  LOG10,
  SIN,
  COS,
  TAN,
  COTAN,
  ASIN,
  ACOS,
  ATAN,
  SINH,
  COSH,
  TANH,
  ASINH,
  ACOSH,
  ATANH,
  ERF,
  ERFC,
  ERFC_SCALED,
  GAMMA,
  LOG_GAMMA;

  boolean isDefinedAt(BigDecimal x) {
    return switch (this) {
      case SQRT -> x.signum() >= 0;
      case LOG, LOG10 -> x.signum() > 0;
      case ASIN, ACOS -> x.abs().compareTo(ONE) <= 0;
      case ACOSH -> x.compareTo(ONE) >= 0;
      case ATANH -> x.abs().compareTo(ONE) < 0;
      case GAMMA, LOG_GAMMA -> x.signum() > 0 || x.stripTrailingZeros().scale() > 0;
      default -> true;
    };
  }
}
