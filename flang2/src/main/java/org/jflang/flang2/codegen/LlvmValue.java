package org.jflang.flang2.codegen;

import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/**
 * The result of an operation as LLVM operands. A complex value is two scalars, which LLVM optimises
 * better than a structure.
 *
 * @param text the operand, or the real part's
 * @param imaginary the imaginary part's operand; empty unless the type is complex
 */
record LlvmValue(IlmType type, String text, String imaginary) {
  static final LlvmValue NONE = new LlvmValue(IlmType.VOID, "");

  LlvmValue(IlmType type, String text) {
    this(type, text, "");
  }

  static LlvmValue complex(LlvmValue real, LlvmValue imaginary) {
    return new LlvmValue(IlmTypes.complex(real.type), real.text, imaginary.text);
  }

  static LlvmValue integer(IlmType type, long value) {
    return new LlvmValue(type, Long.toString(value));
  }

  /** A constant of the same type as a REAL(4) or REAL(8). */
  static LlvmValue real(LlvmValue like, double value) {
    long bits =
        like.type() == IlmType.F32
            ? Float.floatToIntBits((float) value)
            : Double.doubleToLongBits(value);
    return new LlvmValue(like.type(), LlvmSyntax.constant(like.type(), bits, 0));
  }

  /** The number 0 or 1 in a numeric type. */
  static LlvmValue unit(IlmType type, boolean one) {
    if (IlmTypes.isComplex(type)) {
      return complex(unit(IlmTypes.part(type), one), unit(IlmTypes.part(type), false));
    }
    return new LlvmValue(
        type,
        switch (type) {
          case F16, F32, F64 -> one ? "1.0" : "0.0";
          case F80 -> LlvmSyntax.constant(type, one ? Long.MIN_VALUE : 0, one ? 0x3FFF : 0);
          case F64X2 -> LlvmSyntax.constant(type, Double.doubleToLongBits(one ? 1 : 0), 0);
          case F128 -> LlvmSyntax.constant(type, 0, one ? 0x3FFFL << 48 : 0);
          default -> one ? "1" : "0";
        });
  }

  LlvmValue realPart() {
    return new LlvmValue(IlmTypes.part(type), text);
  }

  LlvmValue imaginaryPart() {
    return new LlvmValue(IlmTypes.part(type), imaginary);
  }

  boolean isComplex() {
    return IlmTypes.isComplex(type);
  }

  boolean isReal() {
    return IlmTypes.isReal(type);
  }

  /** Whether it is an integer constant that a {@code long} holds with ease. */
  boolean isSmallConstant() {
    return IlmTypes.isInteger(type) && text.charAt(0) != '%' && text.length() < 18;
  }

  long constant() {
    return Long.parseLong(text);
  }

  String llvmType() {
    return LlvmSyntax.type(type);
  }

  /** A scalar operand with its type before it. */
  String typed() {
    return llvmType() + " " + text;
  }
}
