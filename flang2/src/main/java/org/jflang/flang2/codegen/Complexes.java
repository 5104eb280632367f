package org.jflang.flang2.codegen;

import java.util.function.UnaryOperator;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmLicence;

/** Complex arithmetic, written out on the parts. */
final class Complexes {
  private final Instructions code;
  private final Reals reals;

  Complexes(Instructions code, Reals reals) {
    this.code = code;
    this.reals = reals;
  }

  static LlvmValue onParts(LlvmValue operand, UnaryOperator<LlvmValue> operation) {
    return LlvmValue.complex(
        operation.apply(operand.realPart()), operation.apply(operand.imaginaryPart()));
  }

  /** A sum or a difference. */
  LlvmValue partwise(String opcode, LlvmValue left, LlvmValue right, IlmLicence licence) {
    return LlvmValue.complex(
        reals.arithmetic(opcode, left.realPart(), right.realPart(), licence),
        reals.arithmetic(opcode, left.imaginaryPart(), right.imaginaryPart(), licence));
  }

  LlvmValue conjugate(LlvmValue operand) {
    return LlvmValue.complex(operand.realPart(), reals.negate(operand.imaginaryPart()));
  }

  /**
   * Only the products with the right factor's real part may be fused, here and in {@link
   * ComplexLanes}, so that an element has the same bits in a vector as in the trips left over.
   */
  LlvmValue multiply(LlvmValue left, LlvmValue right) {
    LlvmValue a = left.realPart();
    LlvmValue b = left.imaginaryPart();
    LlvmValue c = right.realPart();
    LlvmValue d = right.imaginaryPart();
    return LlvmValue.complex(
        reals.subtract(reals.multiply(a, c), reals.unfused(() -> reals.multiply(b, d))),
        reals.add(reals.unfused(() -> reals.multiply(a, d)), reals.multiply(b, c)));
  }

  /** Each addition follows a multiplication, with which LLVM can fuse it. */
  LlvmValue multiplyAdd(LlvmValue left, LlvmValue right, LlvmValue addend) {
    LlvmValue a = left.realPart();
    LlvmValue b = left.imaginaryPart();
    LlvmValue c = right.realPart();
    LlvmValue d = right.imaginaryPart();
    return LlvmValue.complex(
        reals.add(reals.multiply(a, c), reals.subtract(addend.realPart(), reals.multiply(b, d))),
        reals.add(reals.multiply(a, d), reals.add(reals.multiply(b, c), addend.imaginaryPart())));
  }

  /**
   * Smith's division, which never squares the divisor and so keeps the whole range. Its two cases
   * differ only in the order of the parts, so selections replace the branch.
   */
  LlvmValue divide(LlvmValue left, LlvmValue right) {
    LlvmValue realIsLarger =
        reals.compare(
            IlmCondition.GREATER_OR_EQUAL,
            reals.absolute(right.realPart()),
            reals.absolute(right.imaginaryPart()));
    LlvmValue large = code.select(realIsLarger, right.realPart(), right.imaginaryPart());
    LlvmValue small = code.select(realIsLarger, right.imaginaryPart(), right.realPart());
    LlvmValue first = code.select(realIsLarger, left.realPart(), left.imaginaryPart());
    LlvmValue second = code.select(realIsLarger, left.imaginaryPart(), left.realPart());
    LlvmValue ratio = reals.divide(small, large);
    LlvmValue divisor = reals.add(large, reals.multiply(small, ratio));
    LlvmValue real = reals.add(first, reals.multiply(second, ratio));
    LlvmValue scaled = reals.multiply(first, ratio);
    LlvmValue imaginary =
        reals.subtract(
            code.select(realIsLarger, second, scaled), code.select(realIsLarger, scaled, second));
    return LlvmValue.complex(reals.divide(real, divisor), reals.divide(imaginary, divisor));
  }

  LlvmValue compare(IlmCondition condition, LlvmValue left, LlvmValue right) {
    return code.binary(
        condition == IlmCondition.EQUAL ? "and" : "or",
        reals.compare(condition, left.realPart(), right.realPart()),
        reals.compare(condition, left.imaginaryPart(), right.imaginaryPart()));
  }
}
