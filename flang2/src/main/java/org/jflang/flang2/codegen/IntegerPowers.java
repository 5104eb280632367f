package org.jflang.flang2.codegen;

import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;

/** Raises a number of any type to an integer power, by repeated squaring. */
final class IntegerPowers {
  private final Instructions code;
  private final FunctionWriter writer;
  private final Reals reals;
  private final Complexes complexes;

  IntegerPowers(Instructions code, Reals reals, Complexes complexes) {
    this.code = code;
    this.writer = code.writer();
    this.reals = reals;
    this.complexes = complexes;
  }

  LlvmValue raise(LlvmValue base, LlvmValue exponent) {
    if (exponent.isSmallConstant()) {
      LlvmValue power = unrolled(base, Math.abs(exponent.constant()));
      return exponent.constant() < 0 ? reciprocal(base, power) : power;
    }
    if (base.isSmallConstant() && base.constant() == -1) {
      return code.select(isOdd(exponent), base, LlvmValue.unit(base.type(), true));
    }
    if (base.isSmallConstant() && base.constant() == 2 && base.type() == exponent.type()) {
      LlvmValue fits = code.compare("icmp ult", exponent, IlmTypes.bits(base.type()));
      LlvmValue shifted = code.binary("shl", LlvmValue.unit(base.type(), true), exponent);
      return code.select(fits, shifted, LlvmValue.unit(base.type(), false));
    }
    LlvmValue negative = code.compare("icmp slt", exponent, 0);
    LlvmValue power =
        looped(base, code.intrinsic("abs", exponent, new LlvmValue(IlmType.TRUTH, "false")));
    // Dividing a positive power as well could raise an exception that the program did not ask for.
    LlvmValue divisor =
        reals.fence(code.select(negative, power, LlvmValue.unit(base.type(), true)));
    return code.select(negative, reciprocal(base, divisor), power);
  }

  private LlvmValue unrolled(LlvmValue base, long exponent) {
    if (exponent == 0) {
      return LlvmValue.unit(base.type(), true);
    }
    LlvmValue power = base;
    for (long bit = Long.highestOneBit(exponent) >> 1; bit != 0; bit >>= 1) {
      power = multiply(power, power);
      if ((exponent & bit) != 0) {
        power = multiply(power, base);
      }
    }
    return power;
  }

  /** The base is squared only while bits remain, so no needless square can overflow. */
  private LlvmValue looped(LlvmValue base, LlvmValue exponent) {
    LlvmValue one = LlvmValue.unit(base.type(), true);
    LlvmValue first = code.select(isOdd(exponent), base, one);
    String before = writer.block();
    String head = writer.freshName("power");
    String body = writer.freshName("square");
    String done = writer.freshName("raised");
    LlvmValue nextPower = forward(base.type());
    LlvmValue nextSquare = forward(base.type());
    LlvmValue nextBits = forward(exponent.type());

    writer.label(head);
    LlvmValue power = code.phi(first, before, nextPower, body);
    LlvmValue square = code.phi(base, before, nextSquare, body);
    LlvmValue bits = code.phi(exponent, before, nextBits, body);
    writer.named(nextBits.text(), "lshr " + bits.typed() + ", 1");
    LlvmValue finished = code.compare("icmp eq", nextBits, 0);
    writer.terminator("br " + finished.typed() + ", label %" + done + ", label %" + body);

    writer.label(body);
    resolve(nextSquare, multiply(square, square));
    resolve(nextPower, code.select(isOdd(nextBits), multiply(power, nextSquare), power));
    writer.terminator("br label %" + head);
    writer.label(done);
    return power;
  }

  /** A name for a value that is computed later. */
  private LlvmValue forward(IlmType type) {
    String imaginary = IlmTypes.isComplex(type) ? "%" + writer.freshName("next") : "";
    return new LlvmValue(type, "%" + writer.freshName("next"), imaginary);
  }

  private void resolve(LlvmValue forward, LlvmValue value) {
    if (value.isComplex()) {
      resolve(forward.realPart(), value.realPart());
      resolve(forward.imaginaryPart(), value.imaginaryPart());
    } else {
      writer.named(forward.text(), "freeze " + value.typed());
    }
  }

  private LlvmValue isOdd(LlvmValue number) {
    return code.cast("trunc", number, IlmType.TRUTH);
  }

  private LlvmValue multiply(LlvmValue left, LlvmValue right) {
    if (left.isComplex()) {
      return complexes.multiply(left, right);
    }
    return left.isReal() ? reals.multiply(left, right) : code.binary("mul", left, right);
  }

  private LlvmValue reciprocal(LlvmValue base, LlvmValue power) {
    LlvmValue one = LlvmValue.unit(base.type(), true);
    if (base.isComplex()) {
      return complexes.divide(one, power);
    }
    if (base.isReal()) {
      return reals.divide(one, power);
    }
    // The power may have overflowed, so the base decides: only -1, 0 and 1 keep their power.
    LlvmValue isSmall = code.compare("icmp ule", code.binary("add", base, 1), 2);
    return code.select(isSmall, power, LlvmValue.unit(base.type(), false));
  }
}
