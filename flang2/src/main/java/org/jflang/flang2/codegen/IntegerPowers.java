package org.jflang.flang2.codegen;

import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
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

  Value raise(Value base, Value exponent) {
    if (exponent.isSmallConstant()) {
      Value power = unrolled(base, Math.abs(exponent.constant()));
      return exponent.constant() < 0 ? reciprocal(base, power) : power;
    }
    if (base.isSmallConstant() && base.constant() == -1) {
      return code.select(isOdd(exponent), base, Value.unit(base.type(), true));
    }
    if (base.isSmallConstant() && base.constant() == 2 && base.type() == exponent.type()) {
      Value fits = code.compare("icmp ult", exponent, IlmTypes.bits(base.type()));
      Value shifted = code.binary("shl", Value.unit(base.type(), true), exponent);
      return code.select(fits, shifted, Value.unit(base.type(), false));
    }
    Value negative = code.compare("icmp slt", exponent, 0);
    Value power = looped(base, code.intrinsic("abs", exponent, new Value(IlmType.TRUTH, "false")));
    // Dividing a positive power as well could raise an exception that the program did not ask for.
    Value divisor = reals.fence(code.select(negative, power, Value.unit(base.type(), true)));
    return code.select(negative, reciprocal(base, divisor), power);
  }

  private Value unrolled(Value base, long exponent) {
    if (exponent == 0) {
      return Value.unit(base.type(), true);
    }
    Value power = base;
    for (long bit = Long.highestOneBit(exponent) >> 1; bit != 0; bit >>= 1) {
      power = multiply(power, power);
      if ((exponent & bit) != 0) {
        power = multiply(power, base);
      }
    }
    return power;
  }

  /** The base is squared only while bits remain, so no needless square can overflow. */
  private Value looped(Value base, Value exponent) {
    Value one = Value.unit(base.type(), true);
    Value first = code.select(isOdd(exponent), base, one);
    String before = writer.block();
    String head = writer.freshName("power");
    String body = writer.freshName("square");
    String done = writer.freshName("raised");
    Value nextPower = forward(base.type());
    Value nextSquare = forward(base.type());
    Value nextBits = forward(exponent.type());

    writer.label(head);
    Value power = phi(first, before, nextPower, body);
    Value square = phi(base, before, nextSquare, body);
    Value bits = phi(exponent, before, nextBits, body);
    writer.named(nextBits.text(), "lshr " + bits.typed() + ", 1");
    Value finished = code.compare("icmp eq", nextBits, 0);
    writer.terminator("br " + finished.typed() + ", label %" + done + ", label %" + body);

    writer.label(body);
    resolve(nextSquare, multiply(square, square));
    resolve(nextPower, code.select(isOdd(nextBits), multiply(power, nextSquare), power));
    writer.terminator("br label %" + head);
    writer.label(done);
    return power;
  }

  /** A name for a value that is computed later. */
  private Value forward(IlmType type) {
    String imaginary = IlmTypes.isComplex(type) ? "%" + writer.freshName("next") : "";
    return new Value(type, "%" + writer.freshName("next"), imaginary);
  }

  private void resolve(Value forward, Value value) {
    if (value.isComplex()) {
      resolve(forward.realPart(), value.realPart());
      resolve(forward.imaginaryPart(), value.imaginaryPart());
    } else {
      writer.named(forward.text(), "freeze " + value.typed());
    }
  }

  private Value phi(Value first, String before, Value next, String latch) {
    if (first.isComplex()) {
      return Value.complex(
          phi(first.realPart(), before, next.realPart(), latch),
          phi(first.imaginaryPart(), before, next.imaginaryPart(), latch));
    }
    String incoming =
        " [" + first.text() + ", %" + before + "], [" + next.text() + ", %" + latch + "]";
    return new Value(first.type(), writer.value("phi " + LlvmSyntax.type(first.type()) + incoming));
  }

  private Value isOdd(Value number) {
    return code.cast("trunc", number, IlmType.TRUTH);
  }

  private Value multiply(Value left, Value right) {
    if (left.isComplex()) {
      return complexes.multiply(left, right);
    }
    return left.isReal() ? reals.multiply(left, right) : code.binary("mul", left, right);
  }

  private Value reciprocal(Value base, Value power) {
    Value one = Value.unit(base.type(), true);
    if (base.isComplex()) {
      return complexes.divide(one, power);
    }
    if (base.isReal()) {
      return reals.divide(one, power);
    }
    // The power may have overflowed, so the base decides: only -1, 0 and 1 keep their power.
    Value isSmall = code.compare("icmp ule", code.binary("add", base, 1), 2);
    return code.select(isSmall, power, Value.unit(base.type(), false));
  }
}
