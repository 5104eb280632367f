package org.jflang.flang2.codegen;

import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;

/**
 * Functions on REAL(4) and REAL(8) that optimised code computes itself, because the C library's are
 * slow or keep a loop from being vectorised.
 */
final class InlineFunctions {
  /** Parts between this and its reciprocal can be squared. */
  private static final double LARGEST_UNSCALED = 0x1p500;

  private static final double SCALE = 0x1p600;

  private final Instructions code;
  private final Reals reals;
  private final MathFunctionEmitter mathematics;
  private final boolean isAllowed;
  private final boolean hasFusedMultiplyAdd;

  InlineFunctions(
      Instructions code,
      Reals reals,
      MathFunctionEmitter mathematics,
      Options options,
      boolean isAllowed) {
    this.code = code;
    this.reals = reals;
    this.mathematics = mathematics;
    this.isAllowed = isAllowed && !code.exactFlags() && !options.has(Switch.SCALAR_LIBRARY);
    hasFusedMultiplyAdd =
        switch (options.target().architecture()) {
          case X86_64 -> options.cpuFeatures().contains("+fma");
          case AARCH64 -> true;
          default -> false;
        };
  }

  private boolean handles(LlvmValue operand) {
    return isAllowed && IlmTypes.bits(IlmTypes.part(operand.type())) <= Double.SIZE;
  }

  /** Whether {@code a*b + c} on such complex values is quicker as four fused operations. */
  boolean fuses(LlvmValue complex) {
    return handles(complex) && hasFusedMultiplyAdd && reals.flags().contains("contract");
  }

  LlvmValue apply(IlmFunction function, LlvmValue... operands) {
    return function == IlmFunction.EXP && operands[0].isComplex() && handles(operands[0])
        ? exponential(operands[0].realPart(), operands[0].imaginaryPart())
        : mathematics.apply(function, operands);
  }

  /** A factor is held back from a result that is near overflow, since the sine may shrink it. */
  private LlvmValue exponential(LlvmValue x, LlvmValue y) {
    double limit = x.type() == IlmType.F32 ? 64 : 512;
    LlvmValue isLarge = reals.compare(IlmCondition.GREATER, x, constant(x, limit));
    LlvmValue reduced = code.select(isLarge, reals.subtract(x, constant(x, limit)), x);
    LlvmValue factor = code.select(isLarge, constant(x, StrictMath.exp(limit)), constant(x, 1));
    LlvmValue size = mathematics.apply(IlmFunction.EXP, reduced);
    LlvmValue real = reals.multiply(size, mathematics.apply(IlmFunction.COS, y));
    LlvmValue imaginary = reals.multiply(size, mathematics.apply(IlmFunction.SIN, y));
    LlvmValue isReal = reals.compare(IlmCondition.EQUAL, y, constant(y, 0));
    return LlvmValue.complex(
        reals.multiply(real, factor), code.select(isReal, y, reals.multiply(imaginary, factor)));
  }

  /** ABS of a complex value, over the whole range. */
  LlvmValue modulus(LlvmValue complex) {
    LlvmValue x = complex.realPart();
    LlvmValue y = complex.imaginaryPart();
    if (!handles(complex)) {
      return mathematics.apply(IlmFunction.HYPOT, x, y);
    }
    // An infinite part decides, even if the other is a NaN.
    LlvmValue infinity = constant(x, Double.POSITIVE_INFINITY);
    LlvmValue isInfinite =
        code.binary(
            "or",
            reals.compare(IlmCondition.EQUAL, reals.absolute(x), infinity),
            reals.compare(IlmCondition.EQUAL, reals.absolute(y), infinity));
    return code.select(isInfinite, infinity, finiteModulus(x, y));
  }

  private LlvmValue finiteModulus(LlvmValue x, LlvmValue y) {
    if (x.type() == IlmType.F32) {
      LlvmValue wide =
          length(code.cast("fpext", x, IlmType.F64), code.cast("fpext", y, IlmType.F64));
      return code.cast("fptrunc", wide, IlmType.F32);
    }
    LlvmValue first = reals.absolute(x);
    LlvmValue second = reals.absolute(y);
    LlvmValue larger =
        code.select(reals.compare(IlmCondition.GREATER, first, second), first, second);
    LlvmValue isHuge = reals.compare(IlmCondition.GREATER, larger, constant(x, LARGEST_UNSCALED));
    LlvmValue isTiny = reals.compare(IlmCondition.LESS, larger, constant(x, 1 / LARGEST_UNSCALED));
    LlvmValue scale = scaleFor(isHuge, isTiny, x);
    LlvmValue scaled = reals.parenthesize(length(rounded(x, scale), rounded(y, scale)));
    return reals.multiply(scaled, scaleFor(isTiny, isHuge, x));
  }

  private LlvmValue rounded(LlvmValue value, LlvmValue factor) {
    return reals.parenthesize(reals.multiply(value, factor));
  }

  private LlvmValue scaleFor(LlvmValue shrinks, LlvmValue grows, LlvmValue like) {
    return code.select(
        shrinks,
        constant(like, 1 / SCALE),
        code.select(grows, constant(like, SCALE), constant(like, 1)));
  }

  private LlvmValue length(LlvmValue x, LlvmValue y) {
    return mathematics.apply(
        IlmFunction.SQRT, reals.add(reals.multiply(x, x), reals.multiply(y, y)));
  }

  /** The exponents 1.5, 2.5, -0.5 and -1.5 need only a square root. */
  LlvmValue power(LlvmValue base, LlvmValue exponent) {
    if (base.isComplex() || !handles(base)) {
      return mathematics.power(base, exponent);
    }
    for (double half : new double[] {1.5, 2.5, -0.5, -1.5}) {
      if (exponent.equals(constant(base, half))) {
        LlvmValue power = reals.absolute(mathematics.apply(IlmFunction.SQRT, base));
        if (half < 0) {
          power = reals.divide(constant(base, 1), power);
          return half == -0.5 ? power : reals.divide(power, reals.absolute(base));
        }
        power = reals.multiply(power, reals.absolute(base));
        return half == 1.5 ? power : reals.multiply(power, reals.absolute(base));
      }
    }
    return mathematics.power(base, exponent);
  }

  /**
   * MOD, exactly. While whole numbers of its size are all representable, the truncated quotient is
   * right or one too large, and a fused multiplication gives the rest without rounding. Other
   * operands go to the library.
   */
  LlvmValue remainder(LlvmValue dividend, LlvmValue divisor) {
    if (!handles(dividend) || !hasFusedMultiplyAdd) {
      return mathematics.remainder(dividend, divisor);
    }
    LlvmValue a = reals.absolute(dividend);
    LlvmValue p = reals.absolute(divisor);
    LlvmValue quotient = code.intrinsic("trunc", code.binary("fdiv", a, p));
    LlvmValue rest = code.intrinsic("fma", reals.negate(quotient), p, a);
    LlvmValue isOver = code.compare("fcmp olt", rest, constant(a, 0));
    rest = code.select(isOver, code.binary("fadd", rest, p), rest);
    LlvmValue quick = code.intrinsic("copysign", rest, dividend);
    LlvmValue wholeLimit = constant(a, a.type() == IlmType.F32 ? 0x1p24 : 0x1p53);
    LlvmValue isExact =
        code.binary(
            "and",
            code.compare("fcmp olt", quotient, wholeLimit),
            code.compare("fcmp olt", rest, p));

    FunctionWriter writer = code.writer();
    String before = writer.block();
    String rare = writer.freshName("fmod");
    String done = writer.freshName("divided");
    writer.terminator("br " + isExact.typed() + ", label %" + done + ", label %" + rare);
    writer.label(rare);
    LlvmValue slow = mathematics.remainder(dividend, divisor);
    writer.label(done);
    String incoming = " [%s, %%%s], [%s, %%%s]".formatted(quick.text(), before, slow.text(), rare);
    return new LlvmValue(a.type(), writer.value("phi " + a.llvmType() + incoming));
  }

  private static LlvmValue constant(LlvmValue like, double value) {
    long bits =
        like.type() == IlmType.F32
            ? Float.floatToIntBits((float) value)
            : Double.doubleToLongBits(value);
    return new LlvmValue(like.type(), LlvmSyntax.constant(like.type(), bits, 0));
  }
}
