package org.jflang.flang2.codegen;

import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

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
  private final RealParts parts;
  private final boolean isAllowed;
  private final boolean hasFusedMultiplyAdd;

  InlineFunctions(
      Instructions code,
      Reals reals,
      MathFunctionEmitter mathematics,
      Options options,
      ProcessorVersion version,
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
    boolean lacksRounding =
        options.target().architecture() == Target.Architecture.X86_64
            && !version.hasRounding(options);
    parts = new RealParts(code, mathematics, hasFusedMultiplyAdd, lacksRounding);
  }

  private boolean handles(LlvmValue operand) {
    return isAllowed && IlmTypes.bits(IlmTypes.part(operand.type())) <= Double.SIZE;
  }

  /** Whether {@code a*b + c} on such complex values is quicker as four fused operations. */
  boolean fuses(LlvmValue complex) {
    return handles(complex) && hasFusedMultiplyAdd && reals.flags().contains("contract");
  }

  LlvmValue apply(IlmFunction function, LlvmValue... operands) {
    LlvmValue first = operands[0];
    if (function == IlmFunction.SQRT && reals.isQuadInRuntime(first)) {
      return reals.quad("sqrt", first);
    }
    if (IlmTypes.isInteger(first.type()) || !handles(first)) {
      return mathematics.apply(function, operands);
    }
    if (!first.isComplex()) {
      return parts.apply(function, operands);
    }
    return switch (function) {
      case EXP -> exponential(first.realPart(), first.imaginaryPart());
      case LOG -> logarithm(first);
      default -> mathematics.apply(function, operands);
    };
  }

  /** The library takes over near the unit circle, where the sum of squares loses the answer. */
  private LlvmValue logarithm(LlvmValue z) {
    LlvmValue x = z.realPart();
    LlvmValue y = z.imaginaryPart();
    boolean isSingle = x.type() == IlmType.F32;
    LlvmValue size = code.binary("fadd", reals.absolute(x), reals.absolute(y));
    LlvmValue isModerate =
        isWithin(size, isSingle ? 0x1p-100 : 0x1p-400, isSingle ? 0x1p100 : 0x1p400);
    LlvmValue squares =
        code.binary("fadd", squareOfModerate(isModerate, x), squareOfModerate(isModerate, y));
    LlvmValue isFar =
        code.binary("and", isModerate, code.binary("xor", isWithin(squares, 0.25, 4), -1));
    return code.choose(
        isFar,
        () -> {
          LlvmValue half =
              code.binary(
                  "fmul", mathematics.apply(IlmFunction.LOG, squares), constant(squares, 0.5));
          return LlvmValue.complex(
              isSingle ? code.cast("fptrunc", half, IlmType.F32) : half,
              mathematics.apply(IlmFunction.ATAN2, y, x));
        },
        () -> mathematics.apply(IlmFunction.LOG, z));
  }

  private LlvmValue squareOfModerate(LlvmValue isModerate, LlvmValue part) {
    LlvmValue safe = code.select(isModerate, part, constant(part, 0));
    LlvmValue wide = part.type() == IlmType.F32 ? code.cast("fpext", safe, IlmType.F64) : safe;
    return code.binary("fmul", wide, wide);
  }

  private LlvmValue isWithin(LlvmValue x, double low, double high) {
    return code.binary(
        "and",
        code.compare("fcmp ogt", x, constant(x, low)),
        code.compare("fcmp olt", x, constant(x, high)));
  }

  /** As the library computes it, which keeps zeros, infinities and results near overflow. */
  private LlvmValue complexPower(LlvmValue base, LlvmValue exponent) {
    LlvmValue product = new Complexes(code, reals).multiply(exponent, logarithm(base));
    LlvmValue x = product.realPart();
    LlvmValue y = product.imaginaryPart();
    return code.choose(
        code.binary("and", isWithin(x, -64, 64), isWithin(y, -0x1p100, 0x1p100)),
        () -> exponential(x, y),
        () -> mathematics.power(base, exponent));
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
    if (!handles(base)) {
      return mathematics.power(base, exponent);
    }
    if (base.isComplex()) {
      return complexPower(base, exponent);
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

  LlvmValue remainder(LlvmValue dividend, LlvmValue divisor) {
    return handles(dividend)
        ? parts.remainder(dividend, divisor)
        : mathematics.remainder(dividend, divisor);
  }

  private static LlvmValue constant(LlvmValue like, double value) {
    return LlvmValue.real(like, value);
  }
}
