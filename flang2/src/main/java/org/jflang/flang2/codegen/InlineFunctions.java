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
  private final Mathematics mathematics;
  private final boolean isAllowed;
  private final boolean hasFusedMultiplyAdd;

  InlineFunctions(
      Instructions code, Reals reals, Mathematics mathematics, Options options, boolean isAllowed) {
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

  private boolean handles(Value operand) {
    return isAllowed && IlmTypes.bits(IlmTypes.part(operand.type())) <= Double.SIZE;
  }

  /** Whether {@code a*b + c} on such complex values is quicker as four fused operations. */
  boolean fuses(Value complex) {
    return handles(complex) && hasFusedMultiplyAdd && reals.flags().contains("contract");
  }

  Value apply(IlmFunction function, Value... operands) {
    return function == IlmFunction.EXP && operands[0].isComplex() && handles(operands[0])
        ? exponential(operands[0].realPart(), operands[0].imaginaryPart())
        : mathematics.apply(function, operands);
  }

  /** A factor is held back from a result that is near overflow, since the sine may shrink it. */
  private Value exponential(Value x, Value y) {
    double limit = x.type() == IlmType.F32 ? 64 : 512;
    Value isLarge = reals.compare(IlmCondition.GREATER, x, constant(x, limit));
    Value reduced = code.select(isLarge, reals.subtract(x, constant(x, limit)), x);
    Value factor = code.select(isLarge, constant(x, StrictMath.exp(limit)), constant(x, 1));
    Value size = mathematics.apply(IlmFunction.EXP, reduced);
    Value real = reals.multiply(size, mathematics.apply(IlmFunction.COS, y));
    Value imaginary = reals.multiply(size, mathematics.apply(IlmFunction.SIN, y));
    Value isReal = reals.compare(IlmCondition.EQUAL, y, constant(y, 0));
    return Value.complex(
        reals.multiply(real, factor), code.select(isReal, y, reals.multiply(imaginary, factor)));
  }

  /** ABS of a complex value, over the whole range. */
  Value modulus(Value complex) {
    Value x = complex.realPart();
    Value y = complex.imaginaryPart();
    if (!handles(complex)) {
      return mathematics.apply(IlmFunction.HYPOT, x, y);
    }
    // An infinite part decides, even if the other is a NaN.
    Value infinity = constant(x, Double.POSITIVE_INFINITY);
    Value isInfinite =
        code.binary(
            "or",
            reals.compare(IlmCondition.EQUAL, reals.absolute(x), infinity),
            reals.compare(IlmCondition.EQUAL, reals.absolute(y), infinity));
    return code.select(isInfinite, infinity, finiteModulus(x, y));
  }

  private Value finiteModulus(Value x, Value y) {
    if (x.type() == IlmType.F32) {
      Value wide = length(code.cast("fpext", x, IlmType.F64), code.cast("fpext", y, IlmType.F64));
      return code.cast("fptrunc", wide, IlmType.F32);
    }
    Value first = reals.absolute(x);
    Value second = reals.absolute(y);
    Value larger = code.select(reals.compare(IlmCondition.GREATER, first, second), first, second);
    Value isHuge = reals.compare(IlmCondition.GREATER, larger, constant(x, LARGEST_UNSCALED));
    Value isTiny = reals.compare(IlmCondition.LESS, larger, constant(x, 1 / LARGEST_UNSCALED));
    Value scale = scaleFor(isHuge, isTiny, x);
    Value scaled = reals.parenthesize(length(rounded(x, scale), rounded(y, scale)));
    return reals.multiply(scaled, scaleFor(isTiny, isHuge, x));
  }

  private Value rounded(Value value, Value factor) {
    return reals.parenthesize(reals.multiply(value, factor));
  }

  private Value scaleFor(Value shrinks, Value grows, Value like) {
    return code.select(
        shrinks,
        constant(like, 1 / SCALE),
        code.select(grows, constant(like, SCALE), constant(like, 1)));
  }

  private Value length(Value x, Value y) {
    return mathematics.apply(
        IlmFunction.SQRT, reals.add(reals.multiply(x, x), reals.multiply(y, y)));
  }

  /** The exponents 1.5, 2.5, -0.5 and -1.5 need only a square root. */
  Value power(Value base, Value exponent) {
    if (base.isComplex() || !handles(base)) {
      return mathematics.power(base, exponent);
    }
    for (double half : new double[] {1.5, 2.5, -0.5, -1.5}) {
      if (exponent.equals(constant(base, half))) {
        Value power = reals.absolute(mathematics.apply(IlmFunction.SQRT, base));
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
  Value remainder(Value dividend, Value divisor) {
    if (!handles(dividend) || !hasFusedMultiplyAdd) {
      return mathematics.remainder(dividend, divisor);
    }
    Value a = reals.absolute(dividend);
    Value p = reals.absolute(divisor);
    Value quotient = code.intrinsic("trunc", code.binary("fdiv", a, p));
    Value rest = code.intrinsic("fma", reals.negate(quotient), p, a);
    Value isOver = code.compare("fcmp olt", rest, constant(a, 0));
    rest = code.select(isOver, code.binary("fadd", rest, p), rest);
    Value quick = code.intrinsic("copysign", rest, dividend);
    Value wholeLimit = constant(a, a.type() == IlmType.F32 ? 0x1p24 : 0x1p53);
    Value isExact =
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
    Value slow = mathematics.remainder(dividend, divisor);
    writer.label(done);
    String incoming = " [%s, %%%s], [%s, %%%s]".formatted(quick.text(), before, slow.text(), rare);
    return new Value(a.type(), writer.value("phi " + a.llvmType() + incoming));
  }

  private static Value constant(Value like, double value) {
    long bits =
        like.type() == IlmType.F32
            ? Float.floatToIntBits((float) value)
            : Double.doubleToLongBits(value);
    return new Value(like.type(), LlvmSyntax.constant(like.type(), bits, 0));
  }
}
