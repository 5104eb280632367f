package org.jflang.flang2.codegen;

import java.util.function.Supplier;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmType;

/**
 * Functions of REAL(4) and REAL(8) that take a number apart. Each is exact, so it has the C
 * library's result, and leaves unusual operands to that.
 */
final class RealParts {
  /** A double with so many low bits cleared, times a whole number below 2^26, is exact. */
  private static final int TAIL_BITS = 27;

  private final Instructions code;
  private final MathFunctionEmitter library;
  private final boolean hasFusedMultiplyAdd;
  private final boolean lacksRounding;

  /** Without instructions that round to a whole number, LLVM would call the library for it. */
  RealParts(
      Instructions code,
      MathFunctionEmitter library,
      boolean hasFusedMultiplyAdd,
      boolean lacksRounding) {
    this.code = code;
    this.library = library;
    this.hasFusedMultiplyAdd = hasFusedMultiplyAdd;
    this.lacksRounding = lacksRounding;
  }

  LlvmValue apply(IlmFunction function, LlvmValue... operands) {
    LlvmValue x = operands[0];
    Supplier<LlvmValue> general = () -> library.apply(function, operands);
    return switch (function) {
      case TRUNCATE -> truncate(x);
      case ROUND -> round(x);
      case EXPONENT -> code.unlessRare(isNormal(x), exponent(x), general);
      case FRACTION -> code.unlessRare(isNormal(x), fraction(x), general);
      case SCALE -> scale(x, operands[1], general);
      case NEXT_AFTER -> nextAfter(x, operands[1], general);
      default -> general.get();
    };
  }

  private static int fractionBits(LlvmValue x) {
    return x.type() == IlmType.F32 ? 23 : 52;
  }

  private static int bias(LlvmValue x) {
    return x.type() == IlmType.F32 ? Float.MAX_EXPONENT : Double.MAX_EXPONENT;
  }

  private static IlmType wordOf(LlvmValue x) {
    return x.type() == IlmType.F32 ? IlmType.I32 : IlmType.I64;
  }

  private LlvmValue bits(LlvmValue x) {
    return code.cast("bitcast", x, wordOf(x));
  }

  private LlvmValue absolute(LlvmValue x) {
    return code.intrinsic("fabs", x);
  }

  private LlvmValue less(LlvmValue left, LlvmValue right) {
    return code.compare("fcmp olt", left, right);
  }

  /** Adding the least number that has no fraction gives a neighbouring whole one, in any mode. */
  private LlvmValue truncate(LlvmValue x) {
    if (!lacksRounding) {
      return library.apply(IlmFunction.TRUNCATE, x);
    }
    LlvmValue size = absolute(x);
    LlvmValue whole = LlvmValue.real(x, Math.scalb(1.0, fractionBits(x)));
    LlvmValue shift = code.select(less(size, whole), whole, LlvmValue.real(x, 0));
    LlvmValue near = code.binary("fsub", code.binary("fadd", size, shift), shift);
    LlvmValue excess = code.select(less(size, near), LlvmValue.real(x, 1), LlvmValue.real(x, 0));
    return code.intrinsic("copysign", code.binary("fsub", near, excess), x);
  }

  private LlvmValue round(LlvmValue x) {
    LlvmValue whole = truncate(absolute(x));
    LlvmValue rest = code.binary("fsub", absolute(x), whole);
    LlvmValue goesUp = code.compare("fcmp oge", rest, LlvmValue.real(x, 0.5));
    LlvmValue step = code.select(goesUp, LlvmValue.real(x, 1), LlvmValue.real(x, 0));
    return code.intrinsic("copysign", code.binary("fadd", whole, step), x);
  }

  private LlvmValue biasedExponent(LlvmValue x) {
    return code.binary("and", code.binary("lshr", bits(x), fractionBits(x)), 2L * bias(x) + 1);
  }

  private LlvmValue isNormal(LlvmValue x) {
    return code.compare("icmp ult", code.binary("sub", biasedExponent(x), 1), 2L * bias(x));
  }

  private LlvmValue exponent(LlvmValue x) {
    LlvmValue power = code.binary("sub", biasedExponent(x), bias(x) - 1L);
    return power.type() == IlmType.I32 ? power : code.cast("trunc", power, IlmType.I32);
  }

  private LlvmValue fraction(LlvmValue x) {
    LlvmValue rest = code.binary("and", bits(x), ~((2L * bias(x) + 1) << fractionBits(x)));
    return code.cast(
        "bitcast", code.binary("or", rest, (bias(x) - 1L) << fractionBits(x)), x.type());
  }

  private LlvmValue scale(LlvmValue x, LlvmValue power, Supplier<LlvmValue> general) {
    LlvmValue wide = wordOf(x) == power.type() ? power : code.cast("sext", power, wordOf(x));
    LlvmValue biased = code.binary("add", wide, bias(x));
    LlvmValue isNormal = code.compare("icmp ult", code.binary("sub", biased, 1), 2L * bias(x));
    LlvmValue usable = code.select(isNormal, biased, LlvmValue.integer(wordOf(x), bias(x)));
    LlvmValue factor = code.cast("bitcast", code.binary("shl", usable, fractionBits(x)), x.type());
    return code.unlessRare(isNormal, code.binary("fmul", x, factor), general);
  }

  private LlvmValue nextAfter(LlvmValue x, LlvmValue towards, Supplier<LlvmValue> general) {
    LlvmValue grows = code.binary("xor", less(x, towards), code.compare("icmp slt", bits(x), 0));
    LlvmValue step =
        code.select(grows, LlvmValue.integer(wordOf(x), 1), LlvmValue.integer(wordOf(x), -1));
    LlvmValue next = code.cast("bitcast", code.binary("add", bits(x), step), x.type());
    LlvmValue moves = code.binary("and", code.compare("fcmp one", x, towards), isNormal(x));
    return code.unlessRare(code.binary("and", moves, isNormal(next)), next, general);
  }

  /**
   * MOD. While whole numbers of its size are all representable, the truncated quotient is right or
   * one too large. A fused multiplication then gives the rest without rounding, and for a smaller
   * quotient so do the products with the divisor's two halves.
   */
  LlvmValue remainder(LlvmValue dividend, LlvmValue divisor) {
    boolean widens = !hasFusedMultiplyAdd && dividend.type() == IlmType.F32;
    LlvmValue a = absolute(widens ? code.cast("fpext", dividend, IlmType.F64) : dividend);
    LlvmValue p = absolute(widens ? code.cast("fpext", divisor, IlmType.F64) : divisor);
    LlvmValue ratio = code.binary("fdiv", a, p);
    int wholeBits = fractionBits(a) + 1 - (hasFusedMultiplyAdd ? 0 : TAIL_BITS);
    LlvmValue rest =
        hasFusedMultiplyAdd
            ? code.intrinsic("fma", negated(code.intrinsic("trunc", ratio)), p, a)
            : minusProduct(a, ratio, p);
    LlvmValue isOver = less(rest, LlvmValue.real(a, 0));
    rest = code.binary("fadd", rest, code.select(isOver, p, LlvmValue.real(a, 0)));
    LlvmValue isExact =
        code.binary(
            "and",
            less(ratio, LlvmValue.real(a, Math.scalb(1.0, wholeBits))),
            less(absolute(rest), p));
    return code.unlessRare(
        isExact,
        code.intrinsic(
            "copysign", widens ? code.cast("fptrunc", rest, IlmType.F32) : rest, dividend),
        () -> library.remainder(dividend, divisor));
  }

  private LlvmValue negated(LlvmValue x) {
    return new LlvmValue(x.type(), code.writer().value("fneg " + x.typed()));
  }

  private LlvmValue minusProduct(LlvmValue a, LlvmValue ratio, LlvmValue p) {
    LlvmValue limit = LlvmValue.real(a, Integer.MAX_VALUE);
    LlvmValue bounded = code.select(less(ratio, limit), ratio, limit);
    LlvmValue quotient = code.cast("sitofp", code.cast("fptosi", bounded, IlmType.I32), a.type());
    LlvmValue head = code.cast("bitcast", code.binary("and", bits(p), -1L << TAIL_BITS), p.type());
    LlvmValue tail = code.binary("fsub", p, head);
    LlvmValue most = code.binary("fsub", a, code.binary("fmul", quotient, head));
    return code.binary("fsub", most, code.binary("fmul", quotient, tail));
  }
}
