package org.jflang.flang2.codegen;

import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmConversion;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/** Changes of type. */
final class ConversionEmitter {
  private final Instructions code;
  private final Reals reals;
  private final MathFunctionEmitter mathematics;
  private final boolean hasRounding;

  ConversionEmitter(
      Instructions code, Reals reals, MathFunctionEmitter mathematics, boolean hasRounding) {
    this.hasRounding = hasRounding;
    this.code = code;
    this.reals = reals;
    this.mathematics = mathematics;
  }

  LlvmValue convert(IlmConversion method, LlvmValue operand, IlmType type) {
    return switch (method) {
      case NUMERIC -> numeric(operand, type, operand.type() != IlmType.TRUTH);
      case UNSIGNED -> numeric(operand, type, false);
      case NEAREST -> nearest(operand, type);
      case FLOOR -> directed(operand, type, true);
      case CEILING -> directed(operand, type, false);
      case BITS -> reinterpret(operand, type);
    };
  }

  private LlvmValue numeric(LlvmValue operand, IlmType type, boolean signed) {
    if (operand.type() == type) {
      return operand;
    }
    if (IlmTypes.isComplex(type)) {
      IlmType part = IlmTypes.part(type);
      return LlvmValue.complex(
          numeric(operand.realPart(), part, signed),
          operand.isComplex()
              ? numeric(operand.imaginaryPart(), part, signed)
              : LlvmValue.unit(part, false));
    }
    if (operand.isComplex()) {
      return numeric(operand.realPart(), type, signed);
    }
    if (type == IlmType.PTR || operand.type() == IlmType.PTR) {
      return code.cast(type == IlmType.PTR ? "inttoptr" : "ptrtoint", operand, type);
    }
    boolean widens = IlmTypes.bits(type) > IlmTypes.bits(operand.type());
    if (operand.isReal()
        && IlmTypes.isReal(type)
        && IlmTypes.bits(type) == IlmTypes.bits(operand.type())) {
      return mathematics.convertWide(operand, type);
    }
    if (operand.isReal()) {
      String opcode =
          IlmTypes.isReal(type) ? (widens ? "fpext" : "fptrunc") : (signed ? "fptosi" : "fptoui");
      return reals.convert(opcode, operand, type);
    }
    if (IlmTypes.isReal(type)) {
      return reals.convert(signed ? "sitofp" : "uitofp", operand, type);
    }
    return code.cast(!widens ? "trunc" : signed ? "sext" : "zext", operand, type);
  }

  private LlvmValue nearest(LlvmValue operand, IlmType type) {
    boolean isWide = IlmTypes.bits(operand.type()) > Double.SIZE;
    return isWide && IlmTypes.bits(type) <= Long.SIZE && !code.exactFlags()
        ? clamped(mathematics.nearestInteger(operand), type)
        : reals.convert("fptosi", beforeRounding(operand), type);
  }

  /**
   * A wide real that is out of range gives the nearest integer there is, as its other conversions
   * do.
   */
  private LlvmValue clamped(LlvmValue integer, IlmType type) {
    long greatest = Long.MAX_VALUE >> (Long.SIZE - IlmTypes.bits(type));
    LlvmValue raised =
        code.intrinsic("smax", integer, LlvmValue.integer(integer.type(), ~greatest));
    return numeric(
        code.intrinsic("smin", raised, LlvmValue.integer(integer.type(), greatest)), type, true);
  }

  /**
   * A real that truncates to the operand's nearest integer. Adding the largest number below one
   * half does so exactly, and unlike a call of {@code round} it vectorises on every processor.
   */
  private LlvmValue beforeRounding(LlvmValue operand) {
    IlmType type = operand.type();
    if (type == IlmType.F16) {
      return beforeRounding(numeric(operand, IlmType.F32, true));
    }
    if (code.exactFlags() || IlmTypes.bits(type) > Double.SIZE) {
      return mathematics.apply(IlmFunction.ROUND, operand);
    }
    double half = type == IlmType.F32 ? Math.nextDown(0.5f) : Math.nextDown(0.5);
    return code.binary(
        "fadd", operand, code.intrinsic("copysign", LlvmValue.real(operand, half), operand));
  }

  private LlvmValue directed(LlvmValue operand, IlmType type, boolean down) {
    if (hasRounding
        && !code.exactFlags()
        && (operand.type() == IlmType.F32 || operand.type() == IlmType.F64)) {
      return reals.convert("fptosi", code.intrinsic(down ? "floor" : "ceil", operand), type);
    }
    return down
        ? stepped(operand, type, IlmCondition.GREATER, "sub")
        : stepped(operand, type, IlmCondition.LESS, "add");
  }

  /** Truncates, then steps by one if that went the wrong way. */
  private LlvmValue stepped(LlvmValue operand, IlmType type, IlmCondition overshoots, String step) {
    LlvmValue truncated = reals.convert("fptosi", operand, type);
    LlvmValue back = reals.convert("sitofp", truncated, operand.type());
    LlvmValue wrong = reals.compare(overshoots, back, operand);
    return code.binary(step, truncated, code.cast("zext", wrong, type));
  }

  private LlvmValue reinterpret(LlvmValue operand, IlmType type) {
    if (operand.type() == IlmType.F80) {
      String bits = code.writer().value("bitcast " + operand.typed() + " to i80");
      return new LlvmValue(type, code.writer().value("zext i80 " + bits + " to i128"));
    }
    if (type == IlmType.F80) {
      String bits = code.writer().value("trunc " + operand.typed() + " to i80");
      return new LlvmValue(type, code.writer().value("bitcast i80 " + bits + " to x86_fp80"));
    }
    return code.cast("bitcast", operand, type);
  }
}
