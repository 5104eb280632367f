package org.jflang.flang2.codegen;

import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.ilm.IlmUnary;

/** The unary and binary operators and the comparisons, on every type. */
final class Arithmetic {
  private static final LlvmValue FALSE = new LlvmValue(IlmType.TRUTH, "false");

  private final Instructions code;
  private final Reals reals;
  private final Complexes complexes;
  private final InlineFunctions functions;
  private final IntegerPowers powers;

  /** LLVM's quick selector of instructions hands each intrinsic over to the slow one. */
  private final boolean avoidsIntrinsics;

  Arithmetic(Instructions code, Reals reals, InlineFunctions functions, boolean isUnoptimized) {
    avoidsIntrinsics = isUnoptimized;
    this.code = code;
    this.reals = reals;
    this.functions = functions;
    complexes = new Complexes(code, reals);
    powers = new IntegerPowers(code, reals, complexes);
  }

  LlvmValue unary(IlmUnary operator, LlvmValue operand, IlmLicence licence) {
    return switch (operator) {
      case NEGATE -> negate(operand, licence);
      case NOT -> code.binary("xor", operand, -1);
      case PARENTHESES -> parenthesize(operand);
      case ABSOLUTE -> absolute(operand);
      case REAL_PART -> operand.realPart();
      case IMAGINARY_PART -> operand.imaginaryPart();
      case CONJUGATE -> complexes.conjugate(operand);
      case POPULATION_COUNT -> code.intrinsic("ctpop", operand);
      case LEADING_ZEROS -> code.intrinsic("ctlz", operand, FALSE);
      case TRAILING_ZEROS -> code.intrinsic("cttz", operand, FALSE);
      case FREEZE -> code.freeze(operand);
      case OPAQUE -> reals.fence(operand);
    };
  }

  LlvmValue binary(IlmBinary operator, LlvmValue left, LlvmValue right, IlmLicence licence) {
    return switch (operator) {
      case ADD -> additive("add", left, right, licence);
      case SUBTRACT -> additive("sub", left, right, licence);
      case MULTIPLY ->
          left.isComplex() ? complexes.multiply(left, right) : scalar("mul", left, right, licence);
      case DIVIDE -> divide(left, right);
      case REMAINDER ->
          left.isReal() ? functions.remainder(left, right) : code.binary("srem", left, right);
      case UNSIGNED_DIVIDE -> code.binary("udiv", left, right);
      case POWER ->
          IlmTypes.isInteger(right.type())
              ? powers.raise(left, right)
              : functions.power(left, right);
      case MINIMUM -> extreme("min", IlmCondition.LESS, left, right, licence);
      case MAXIMUM -> extreme("max", IlmCondition.GREATER, left, right, licence);
      case AND -> code.binary("and", left, right);
      case OR -> code.binary("or", left, right);
      case XOR -> code.binary("xor", left, right);
      case SHIFT_LEFT -> shift("shl", left, right);
      case SHIFT_RIGHT -> shift("lshr", left, right);
      case SHIFT_RIGHT_SIGNED -> signedShift(left, right);
    };
  }

  /** {@code left*right + addend}, of complex values. */
  LlvmValue multiplyAdd(LlvmValue left, LlvmValue right, LlvmValue addend) {
    return complexes.multiplyAdd(left, right, addend);
  }

  LlvmValue compare(IlmCondition condition, LlvmValue left, LlvmValue right) {
    if (left.isComplex()) {
      return complexes.compare(condition, left, right);
    }
    if (left.isReal()) {
      return reals.compare(condition, left, right);
    }
    String opcode =
        switch (condition) {
          case EQUAL -> "icmp eq";
          case NOT_EQUAL -> "icmp ne";
          case LESS -> "icmp slt";
          case LESS_OR_EQUAL -> "icmp sle";
          case GREATER -> "icmp sgt";
          case GREATER_OR_EQUAL -> "icmp sge";
          case BELOW -> "icmp ult";
          case BELOW_OR_EQUAL -> "icmp ule";
          case ABOVE -> "icmp ugt";
          case ABOVE_OR_EQUAL -> "icmp uge";
        };
    return code.compare(opcode, left, right);
  }

  private LlvmValue negate(LlvmValue operand, IlmLicence licence) {
    if (operand.isComplex()) {
      return Complexes.onParts(operand, reals::negate);
    }
    return operand.isReal()
        ? reals.negate(operand)
        : scalar("sub", LlvmValue.integer(operand.type(), 0), operand, licence);
  }

  private LlvmValue parenthesize(LlvmValue operand) {
    if (operand.isComplex()) {
      return Complexes.onParts(operand, reals::parenthesize);
    }
    return operand.isReal() ? reals.parenthesize(operand) : operand;
  }

  private LlvmValue absolute(LlvmValue operand) {
    if (operand.isComplex()) {
      return functions.modulus(operand);
    }
    if (operand.isReal()) {
      return avoidsIntrinsics && (operand.type() == IlmType.F32 || operand.type() == IlmType.F64)
          ? withoutSignBit(operand)
          : reals.absolute(operand);
    }
    return avoidsIntrinsics
        ? extreme(
            "max",
            IlmCondition.GREATER,
            operand,
            negate(operand, IlmLicence.EXACT),
            IlmLicence.EXACT)
        : code.intrinsic("abs", operand, FALSE);
  }

  private LlvmValue withoutSignBit(LlvmValue real) {
    boolean isSingle = real.type() == IlmType.F32;
    LlvmValue bits = code.cast("bitcast", real, isSingle ? IlmType.I32 : IlmType.I64);
    long others = isSingle ? Integer.MAX_VALUE : Long.MAX_VALUE;
    return code.cast("bitcast", code.binary("and", bits, others), real.type());
  }

  private LlvmValue additive(String opcode, LlvmValue left, LlvmValue right, IlmLicence licence) {
    return left.isComplex()
        ? complexes.partwise("f" + opcode, left, right, licence)
        : scalar(opcode, left, right, licence);
  }

  private LlvmValue scalar(String opcode, LlvmValue left, LlvmValue right, IlmLicence licence) {
    if (left.isReal()) {
      return reals.arithmetic("f" + opcode, left, right, licence);
    }
    return code.binary(licence == IlmLicence.NO_OVERFLOW ? opcode + " nsw" : opcode, left, right);
  }

  private LlvmValue divide(LlvmValue left, LlvmValue right) {
    if (left.isComplex()) {
      return complexes.divide(left, right);
    }
    return left.isReal() ? reals.divide(left, right) : code.binary("sdiv", left, right);
  }

  private LlvmValue extreme(
      String which, IlmCondition wins, LlvmValue left, LlvmValue right, IlmLicence licence) {
    if (!left.isReal()) {
      return avoidsIntrinsics
          ? code.select(compare(wins, left, right), left, right)
          : code.intrinsic("s" + which, left, right);
    }
    return reals.reorders(licence)
        ? reals.extremeOfNumbers(which, left, right)
        : code.select(reals.compare(wins, left, right), left, right);
  }

  /** LLVM leaves a shift by the width or more undefined. */
  private LlvmValue shift(String opcode, LlvmValue operand, LlvmValue count) {
    LlvmValue shifted = code.binary(opcode, operand, count);
    if (isWithinWidth(count)) {
      return shifted;
    }
    LlvmValue within = code.compare("icmp ult", count, IlmTypes.bits(count.type()));
    return code.select(within, shifted, LlvmValue.integer(operand.type(), 0));
  }

  private LlvmValue signedShift(LlvmValue operand, LlvmValue count) {
    LlvmValue last = LlvmValue.integer(count.type(), IlmTypes.bits(count.type()) - 1L);
    return code.binary(
        "ashr", operand, isWithinWidth(count) ? count : code.intrinsic("umin", count, last));
  }

  private static boolean isWithinWidth(LlvmValue count) {
    return count.isSmallConstant()
        && count.constant() >= 0
        && count.constant() < IlmTypes.bits(count.type());
  }
}
