package org.jflang.shared.ilm;

import java.util.List;

/** The types that each operator, conversion and function of ILM takes and gives. */
final class OperatorTypeRules {
  private OperatorTypeRules() {}

  static boolean fitsUnary(IlmUnary operator, IlmType type, IlmType operand) {
    return switch (operator) {
      case NEGATE -> type == operand && isNumber(type);
      case NOT -> type == operand && (type == IlmType.TRUTH || IlmTypes.isInteger(type));
      case PARENTHESES -> type == operand;
      case ABSOLUTE -> type == IlmTypes.part(operand) && isNumber(type);
      case REAL_PART, IMAGINARY_PART ->
          IlmTypes.isComplex(operand) && type == IlmTypes.part(operand);
      case OPAQUE -> IlmTypes.isReal(type) && type == operand;
      case CONJUGATE -> IlmTypes.isComplex(type) && type == operand;
      case POPULATION_COUNT, LEADING_ZEROS, TRAILING_ZEROS, FREEZE ->
          IlmTypes.isInteger(type) && type == operand;
    };
  }

  static boolean fitsBinary(IlmBinary operator, IlmType type, IlmType right) {
    return switch (operator) {
      case ADD, SUBTRACT, MULTIPLY, DIVIDE -> type == right && isNumber(type);
      case POWER -> isNumber(type) && (type == right || IlmTypes.isInteger(right));
      case REMAINDER, MINIMUM, MAXIMUM ->
          type == right && isNumber(type) && !IlmTypes.isComplex(type);
      case AND, OR, XOR -> type == right && (type == IlmType.TRUTH || IlmTypes.isInteger(type));
      case UNSIGNED_DIVIDE, SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_SIGNED ->
          type == right && IlmTypes.isInteger(type);
    };
  }

  static boolean compares(IlmCondition condition, IlmType operands) {
    return switch (condition) {
      case EQUAL, NOT_EQUAL -> true;
      case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> !IlmTypes.isComplex(operands);
      case BELOW, BELOW_OR_EQUAL, ABOVE, ABOVE_OR_EQUAL -> !isFloating(operands);
    };
  }

  static boolean converts(IlmConversion method, IlmType from, IlmType to) {
    return switch (method) {
      case NUMERIC, UNSIGNED ->
          (from == IlmType.PTR || to == IlmType.PTR)
              ? isAddressOrInteger(from) && isAddressOrInteger(to)
              : isNumberOrTruth(from) && isNumberOrTruth(to);
      case NEAREST, FLOOR, CEILING -> IlmTypes.isReal(from) && IlmTypes.isInteger(to);
      case BITS -> holdsBitsOf(from, to) || holdsBitsOf(to, from);
    };
  }

  private static boolean holdsBitsOf(IlmType integer, IlmType real) {
    return IlmTypes.isInteger(integer)
        && IlmTypes.isReal(real)
        && IlmTypes.bits(integer) == IlmTypes.bits(real == IlmType.F80 ? IlmType.F128 : real);
  }

  static boolean fitsFunction(IlmFunction function, IlmType type, List<IlmType> operands) {
    boolean isReal = IlmTypes.isReal(type);
    return switch (function) {
      case SQRT, EXP, LOG, SIN, COS, TAN, ASIN, ACOS, ATAN, SINH, COSH, TANH, ASINH, ACOSH, ATANH ->
          isFloating(type) && operands.equals(List.of(type));
      case LOG10,
          ERF,
          ERFC,
          GAMMA,
          LOG_GAMMA,
          BESSEL_J0,
          BESSEL_J1,
          BESSEL_Y0,
          BESSEL_Y1,
          TRUNCATE,
          ROUND,
          FLOOR,
          CEILING,
          FRACTION ->
          isReal && operands.equals(List.of(type));
      case ATAN2, HYPOT, COPY_SIGN, NEXT_AFTER, MINIMUM_NUMBER, MAXIMUM_NUMBER ->
          isReal && operands.equals(List.of(type, type));
      case FUSED_MULTIPLY_ADD -> isReal && operands.equals(List.of(type, type, type));
      case BESSEL_JN, BESSEL_YN -> isReal && operands.equals(List.of(IlmType.I32, type));
      case SCALE -> isReal && operands.equals(List.of(type, IlmType.I32));
      case EXPONENT ->
          type == IlmType.I32 && operands.size() == 1 && IlmTypes.isReal(operands.get(0));
    };
  }

  private static boolean isFloating(IlmType type) {
    return IlmTypes.isReal(IlmTypes.part(type));
  }

  private static boolean isAddressOrInteger(IlmType type) {
    return type == IlmType.PTR || IlmTypes.isInteger(type);
  }

  private static boolean isNumberOrTruth(IlmType type) {
    return type == IlmType.TRUTH || isNumber(type);
  }

  private static boolean isNumber(IlmType type) {
    return IlmTypes.isStorable(type) && type != IlmType.PTR;
  }
}
