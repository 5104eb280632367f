package org.jflang.flang2.codegen;

import java.util.Arrays;
import java.util.function.Function;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/**
 * The functions of F16 and C16, which the C library lacks: they are computed in a wider type and
 * rounded once.
 */
final class HalfPrecision {
  private final Instructions code;
  private final Reals reals;
  private final ConversionEmitter conversions;

  HalfPrecision(Instructions code, Reals reals, ConversionEmitter conversions) {
    this.code = code;
    this.reals = reals;
    this.conversions = conversions;
  }

  /**
   * Applies an operation with a result of the given type. Unless an operand is of half precision,
   * this adds nothing.
   */
  LlvmValue widened(
      IlmType result, Function<LlvmValue[], LlvmValue> operation, LlvmValue... operands) {
    if (Arrays.stream(operands).noneMatch(HalfPrecision::isHalf)) {
      return operation.apply(operands);
    }
    LlvmValue[] wide = new LlvmValue[operands.length];
    Arrays.setAll(
        wide,
        i ->
            isHalf(operands[i])
                ? converted(operands[i], operands[i].isComplex() ? IlmType.C64 : IlmType.F64)
                : operands[i]);
    return converted(operation.apply(wide), result);
  }

  static boolean isHalf(LlvmValue value) {
    return IlmTypes.part(value.type()) == IlmType.F16;
  }

  private LlvmValue converted(LlvmValue value, IlmType type) {
    return conversions.convert(IlmConversion.NUMERIC, value, type);
  }

  /** Numbers of one sign lie in the order of their bits. */
  LlvmValue nextAfter(LlvmValue x, LlvmValue y) {
    LlvmValue zero = LlvmValue.unit(IlmType.F16, false);
    LlvmValue rises = reals.compare(IlmCondition.LESS, x, y);
    LlvmValue shrinks = code.binary("xor", rises, reals.compare(IlmCondition.GREATER, x, zero));
    LlvmValue step =
        code.select(shrinks, LlvmValue.integer(IlmType.I16, -1), LlvmValue.integer(IlmType.I16, 1));
    LlvmValue next =
        code.cast(
            "bitcast", code.binary("add", code.cast("bitcast", x, IlmType.I16), step), IlmType.F16);
    LlvmValue least = new LlvmValue(IlmType.F16, LlvmSyntax.constant(IlmType.F16, 1, 0));
    next =
        code.select(
            reals.compare(IlmCondition.EQUAL, x, zero), code.intrinsic("copysign", least, y), next);
    LlvmValue moves = code.binary("or", rises, reals.compare(IlmCondition.GREATER, x, y));
    return code.select(moves, next, code.select(reals.compare(IlmCondition.EQUAL, x, x), y, x));
  }
}
