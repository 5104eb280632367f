package org.jflang.flang2.codegen;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmFunction;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;

/** Mathematical functions, by LLVM's intrinsics where LLVM 15 has one, else by the C library. */
final class MathFunctionEmitter {
  /** Fortran never looks at {@code errno}, so the library's functions count as having no effect. */
  static final String NO_EFFECT = "nounwind readnone willreturn";

  /** The intrinsics, by the names of their functions in C. */
  private static final Map<String, String> INTRINSICS =
      Map.ofEntries(
          Map.entry("sqrt", "sqrt"),
          Map.entry("exp", "exp"),
          Map.entry("log", "log"),
          Map.entry("log10", "log10"),
          Map.entry("sin", "sin"),
          Map.entry("cos", "cos"),
          Map.entry("pow", "pow"),
          Map.entry("trunc", "trunc"),
          Map.entry("round", "round"),
          Map.entry("floor", "floor"),
          Map.entry("ceil", "ceil"),
          Map.entry("fma", "fma"),
          Map.entry("fmin", "minnum"),
          Map.entry("fmax", "maxnum"));

  /** These have one right result. LLVM's {@code round} gives it only when rounding to nearest. */
  private static final Set<String> EXACT = Set.of("sqrt", "trunc", "floor", "ceil", "fma");

  /** These intrinsics always end as calls. */
  private static final Set<String> CALLS = Set.of("exp", "log", "log10", "sin", "cos", "pow");

  private final Instructions code;
  private final Reals reals;
  private final CallEmitter calls;
  private final VectorLibrary vectors;
  private final boolean mayVectorize;
  private final boolean keepsLibraryBits;
  private final boolean isUnoptimized;

  MathFunctionEmitter(
      Instructions code,
      Reals reals,
      CallEmitter calls,
      VectorLibrary vectors,
      Options options,
      boolean mayVectorize) {
    keepsLibraryBits = options.has(Switch.SCALAR_LIBRARY);
    this.mayVectorize = mayVectorize && !options.has(Switch.FOREIGN_VECTOR_LIBRARY);
    isUnoptimized = options.optimizationLevel() == 0 && !mayVectorize;
    this.code = code;
    this.reals = reals;
    this.calls = calls;
    this.vectors = vectors;
  }

  LlvmValue apply(IlmFunction function, LlvmValue... operands) {
    return switch (function) {
      case GAMMA -> library("tgamma", operands);
      case LOG_GAMMA -> library("lgamma", operands);
      case BESSEL_J0 -> library("j0", operands);
      case BESSEL_J1 -> library("j1", operands);
      case BESSEL_Y0 -> library("y0", operands);
      case BESSEL_Y1 -> library("y1", operands);
      case BESSEL_JN -> mixed("jn", operands[1].type(), operands);
      case BESSEL_YN -> mixed("yn", operands[1].type(), operands);
      case SCALE -> mixed("ldexp", operands[0].type(), operands);
      case TRUNCATE -> library("trunc", operands);
      case CEILING -> library("ceil", operands);
      case COPY_SIGN -> code.intrinsic("copysign", operands);
      case FUSED_MULTIPLY_ADD -> library("fma", operands);
      case NEXT_AFTER -> library("nextafter", operands);
      case MINIMUM_NUMBER -> library("fmin", operands);
      case MAXIMUM_NUMBER -> library("fmax", operands);
      case FRACTION, EXPONENT -> split(operands[0], function == IlmFunction.EXPONENT);
      default -> library(function.name().toLowerCase(Locale.ROOT), operands);
    };
  }

  LlvmValue power(LlvmValue base, LlvmValue exponent) {
    return library("pow", base, exponent);
  }

  LlvmValue remainder(LlvmValue dividend, LlvmValue divisor) {
    return library("fmod", dividend, divisor);
  }

  /** The nearest integer of 64 bits to a real that is wider than that. */
  LlvmValue nearestInteger(LlvmValue operand) {
    String name = "@llround" + suffix(operand.type());
    return calls.library(name, IlmType.I64, List.of(operand), true, isOpaque());
  }

  /** Between the two reals of 128 bits, which LLVM cannot convert. */
  LlvmValue convertWide(LlvmValue operand, IlmType type) {
    String name = type == IlmType.F128 ? "@__trunctfkf2" : "@__extendkftf2";
    return calls.library(name, type, List.of(operand), !code.strictFloat(), false);
  }

  /** A function whose operands and result all have one real or complex type. */
  private LlvmValue library(String stem, LlvmValue... operands) {
    IlmType type = operands[0].type();
    if (IlmTypes.isComplex(type)) {
      return mixed("c" + stem, type, operands);
    }
    // On x86, LLVM turns most intrinsics on binary128 into calls of the long double functions.
    if (type == IlmType.F128 || code.strictFloat() || (isOpaque() && !EXACT.contains(stem))) {
      return mixed(stem, type, operands);
    }
    // LLVM's fast selector passes these intrinsics, and their plain calls, to its slow one.
    if (isUnoptimized && CALLS.contains(stem) && (type == IlmType.F32 || type == IlmType.F64)) {
      return calls.library("@" + stem + suffix(type), type, Arrays.asList(operands), true, true);
    }
    String intrinsic = INTRINSICS.get(stem);
    String name =
        intrinsic == null ? stem + suffix(type) : "llvm." + intrinsic + LlvmSyntax.overload(type);
    String invocation =
        code.invocation(type, "@" + name, intrinsic == null ? NO_EFFECT : "", operands);
    String variants = mayVectorize ? vectors.variants(stem, name, type, operands.length) : "";
    return new LlvmValue(
        type, code.writer().value("call" + reals.flags() + " " + invocation + variants));
  }

  /** A function whose operands need the target's call plan. */
  private LlvmValue mixed(String stem, IlmType result, LlvmValue... operands) {
    String name = "@" + stem + suffix(IlmTypes.part(result));
    return calls.library(name, result, Arrays.asList(operands), !code.strictFloat(), isOpaque());
  }

  /** Whether LLVM must not fold a function, or put another or a vector function in its place. */
  private boolean isOpaque() {
    return keepsLibraryBits || code.exactFlags();
  }

  private LlvmValue split(LlvmValue operand, boolean wantsExponent) {
    String exponent = code.writer().allocate("exponent", Integer.BYTES, Integer.BYTES);
    LlvmValue fraction =
        calls.library(
            "@frexp" + suffix(operand.type()),
            operand.type(),
            List.of(operand, new LlvmValue(IlmType.PTR, exponent)),
            false,
            false);
    return wantsExponent
        ? new LlvmValue(IlmType.I32, code.writer().value("load i32, ptr " + exponent))
        : fraction;
  }

  private static String suffix(IlmType real) {
    return switch (real) {
      case F32 -> "f";
      case F80, F64X2 -> "l";
      case F128 -> "f128";
      default -> "";
    };
  }
}
