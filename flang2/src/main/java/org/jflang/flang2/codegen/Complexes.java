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

  static Value onParts(Value operand, UnaryOperator<Value> operation) {
    return Value.complex(
        operation.apply(operand.realPart()), operation.apply(operand.imaginaryPart()));
  }

  /** A sum or a difference. */
  Value partwise(String opcode, Value left, Value right, IlmLicence licence) {
    return Value.complex(
        reals.arithmetic(opcode, left.realPart(), right.realPart(), licence),
        reals.arithmetic(opcode, left.imaginaryPart(), right.imaginaryPart(), licence));
  }

  Value conjugate(Value operand) {
    return Value.complex(operand.realPart(), reals.negate(operand.imaginaryPart()));
  }

  Value multiply(Value left, Value right) {
    Value a = left.realPart();
    Value b = left.imaginaryPart();
    Value c = right.realPart();
    Value d = right.imaginaryPart();
    return Value.complex(
        reals.subtract(reals.multiply(a, c), reals.multiply(b, d)),
        reals.add(reals.multiply(a, d), reals.multiply(b, c)));
  }

  /** Each addition follows a multiplication, with which LLVM can fuse it. */
  Value multiplyAdd(Value left, Value right, Value addend) {
    Value a = left.realPart();
    Value b = left.imaginaryPart();
    Value c = right.realPart();
    Value d = right.imaginaryPart();
    return Value.complex(
        reals.add(reals.multiply(a, c), reals.subtract(addend.realPart(), reals.multiply(b, d))),
        reals.add(reals.multiply(a, d), reals.add(reals.multiply(b, c), addend.imaginaryPart())));
  }

  /**
   * Smith's division, which never squares the divisor and so keeps the whole range. Its two cases
   * differ only in the order of the parts, so selections replace the branch.
   */
  Value divide(Value left, Value right) {
    Value realIsLarger =
        reals.compare(
            IlmCondition.GREATER_OR_EQUAL,
            reals.absolute(right.realPart()),
            reals.absolute(right.imaginaryPart()));
    Value large = code.select(realIsLarger, right.realPart(), right.imaginaryPart());
    Value small = code.select(realIsLarger, right.imaginaryPart(), right.realPart());
    Value first = code.select(realIsLarger, left.realPart(), left.imaginaryPart());
    Value second = code.select(realIsLarger, left.imaginaryPart(), left.realPart());
    Value ratio = reals.divide(small, large);
    Value divisor = reals.add(large, reals.multiply(small, ratio));
    Value real = reals.add(first, reals.multiply(second, ratio));
    Value scaled = reals.multiply(first, ratio);
    Value imaginary =
        reals.subtract(
            code.select(realIsLarger, second, scaled), code.select(realIsLarger, scaled, second));
    return Value.complex(reals.divide(real, divisor), reals.divide(imaginary, divisor));
  }

  Value compare(IlmCondition condition, Value left, Value right) {
    return code.binary(
        condition == IlmCondition.EQUAL ? "and" : "or",
        reals.compare(condition, left.realPart(), right.realPart()),
        reals.compare(condition, left.imaginaryPart(), right.imaginaryPart()));
  }
}
