package org.jflang.flang2.codegen;

import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.ilm.IlmType;
import org.jflang.shared.ilm.IlmTypes;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/**
 * The one emitter of floating-point operations. It decides their fast-math flags, and writes
 * constrained intrinsics in a function that observes the floating-point environment.
 */
final class Reals {
  private static final String ROUNDING = "round.dynamic";
  private static final String EXCEPTIONS = "fpexcept.strict";

  private final Instructions code;
  private final boolean reassociates;
  private final boolean keepsOrder;
  private final boolean hasQuadRoutines;
  private final String flags;

  /** Off while {@link #unfused} runs. */
  private boolean mayFuse = true;

  Reals(Instructions code, Options options, boolean inlinesMathematics) {
    hasQuadRoutines =
        inlinesMathematics && !code.exactFlags() && options.target() == Target.X86_64_LINUX;
    this.code = code;
    reassociates = options.has(Switch.REASSOCIATE);
    keepsOrder = options.has(Switch.ORDERED_REDUCTIONS);
    flags =
        (options.has(Switch.FUSED_MULTIPLY_ADD) ? " contract" : "")
            + (reassociates ? " reassoc" : "")
            + (options.has(Switch.NO_SIGNED_ZEROS) ? " nsz" : "")
            + (options.has(Switch.FINITE_MATH) ? " nnan ninf" : "")
            + (options.has(Switch.APPROXIMATE_MATH) || options.has(Switch.RECIPROCAL_MATH)
                ? " arcp"
                : "")
            + (options.has(Switch.APPROXIMATE_MATH) ? " afn" : "");
  }

  /** The fast-math flags of a call to a mathematical function, each after a blank. */
  String flags() {
    return flags;
  }

  /** Whether an operation may take the liberty of a REORDER licence. */
  boolean reorders(IlmLicence licence) {
    return licence == IlmLicence.REORDER && !keepsOrder && !code.strictFloat();
  }

  /** Writes operations that LLVM may not fuse with others. */
  <T> T unfused(Supplier<T> operations) {
    boolean before = mayFuse;
    mayFuse = false;
    T result = operations.get();
    mayFuse = before;
    return result;
  }

  LlvmValue add(LlvmValue left, LlvmValue right) {
    return arithmetic("fadd", left, right, IlmLicence.EXACT);
  }

  LlvmValue subtract(LlvmValue left, LlvmValue right) {
    return arithmetic("fsub", left, right, IlmLicence.EXACT);
  }

  LlvmValue multiply(LlvmValue left, LlvmValue right) {
    return arithmetic("fmul", left, right, IlmLicence.EXACT);
  }

  LlvmValue divide(LlvmValue left, LlvmValue right) {
    LlvmValue quotient = arithmetic("fdiv", left, right, IlmLicence.EXACT);
    // LLVM would divide two such in a vector of four, whose other lanes compute 0/0.
    return code.exactFlags() && left.type() == IlmType.F32 ? fence(quotient) : quotient;
  }

  LlvmValue arithmetic(String opcode, LlvmValue left, LlvmValue right, IlmLicence licence) {
    if (code.strictFloat()) {
      String name = opcode + LlvmSyntax.overload(left.type());
      return constrained(left.type(), name, ROUNDING, left, right);
    }
    return isQuadInRuntime(left)
        ? quad(opcode, left, right)
        : code.binary(flagged(opcode, licence), left, right);
  }

  /** Whether the runtime has quicker arithmetic for such an operand than LLVM would call. */
  boolean isQuadInRuntime(LlvmValue operand) {
    return hasQuadRoutines && operand.type() == IlmType.F128;
  }

  /** The operation is one of fadd, fsub, fmul, fdiv and sqrt. */
  LlvmValue quad(String operation, LlvmValue... operands) {
    String invocation =
        code.invocation(
            IlmType.F128, "@_jf_quad_" + operation, MathFunctionEmitter.NO_EFFECT, operands);
    return new LlvmValue(IlmType.F128, code.writer().value("call " + invocation));
  }

  /** An opcode with its fast-math flags. */
  String flagged(String opcode, IlmLicence licence) {
    boolean reorder = reorders(licence) && !reassociates;
    boolean isChained = licence == IlmLicence.REORDER || licence == IlmLicence.CHAINED;
    return opcode
        + (isChained || !mayFuse ? flags.replace(" contract", "") : flags)
        + (reorder ? " reassoc" : "");
  }

  boolean reassociates() {
    return reassociates;
  }

  /** The "min" or "max" of operands that are not NaN; either zero may win. */
  LlvmValue extremeOfNumbers(String which, LlvmValue left, LlvmValue right) {
    String name = "@llvm." + which + "num" + LlvmSyntax.overload(left.type());
    String call = "call nnan nsz " + code.invocation(left.type(), name, "", left, right);
    return new LlvmValue(left.type(), code.writer().value(call));
  }

  LlvmValue negate(LlvmValue operand) {
    return new LlvmValue(operand.type(), code.writer().value("fneg " + operand.typed()));
  }

  LlvmValue absolute(LlvmValue operand) {
    return code.intrinsic("fabs", operand);
  }

  /**
   * The same value, of which LLVM assumes nothing. Wider reals are neither fused nor vectorised.
   */
  LlvmValue fence(LlvmValue operand) {
    if (operand.isComplex()) {
      return Complexes.onParts(operand, this::fence);
    }
    return operand.isReal() && IlmTypes.bits(operand.type()) <= Double.SIZE
        ? code.intrinsic("arithmetic.fence", operand)
        : operand;
  }

  /** Holds reassociation back. {@link ParenthesizedProducts} sees to fusing. */
  LlvmValue parenthesize(LlvmValue operand) {
    return reassociates ? code.intrinsic("arithmetic.fence", operand) : operand;
  }

  LlvmValue compare(IlmCondition condition, LlvmValue left, LlvmValue right) {
    String predicate =
        switch (condition) {
          case EQUAL -> "oeq";
          case NOT_EQUAL -> "une";
          case LESS, BELOW -> "olt";
          case LESS_OR_EQUAL, BELOW_OR_EQUAL -> "ole";
          case GREATER, ABOVE -> "ogt";
          case GREATER_OR_EQUAL, ABOVE_OR_EQUAL -> "oge";
        };
    if (code.strictFloat()) {
      boolean quiet = condition == IlmCondition.EQUAL || condition == IlmCondition.NOT_EQUAL;
      String name = (quiet ? "fcmp" : "fcmps") + LlvmSyntax.overload(left.type());
      return constrained(IlmType.TRUTH, name, predicate, left, right);
    }
    return code.compare("fcmp" + flags + " " + predicate, left, right);
  }

  /** A conversion by one of fpext, fptrunc, sitofp, uitofp, fptosi and fptoui. */
  LlvmValue convert(String opcode, LlvmValue operand, IlmType type) {
    if (!code.strictFloat()) {
      LlvmValue converted = code.cast(opcode, operand, type);
      // A real that is out of range gives some integer, where LLVM would give poison.
      return opcode.startsWith("fpto") ? code.freeze(converted) : converted;
    }
    boolean rounds = !opcode.equals("fpext") && !opcode.startsWith("fpto");
    String name = opcode + LlvmSyntax.overload(type) + LlvmSyntax.overload(operand.type());
    return constrained(type, name, rounds ? ROUNDING : "", operand);
  }

  /** Calls a constrained intrinsic; {@code mode} is its rounding or its predicate, or empty. */
  private LlvmValue constrained(IlmType result, String stem, String mode, LlvmValue... operands) {
    StringJoiner types = new StringJoiner(", ");
    StringJoiner arguments = new StringJoiner(", ", "(", ") strictfp");
    for (LlvmValue operand : operands) {
      types.add(operand.llvmType());
      arguments.add(operand.typed());
    }
    for (String word : new String[] {mode, EXCEPTIONS}) {
      if (!word.isEmpty()) {
        types.add("metadata");
        arguments.add("metadata !\"" + word + "\"");
      }
    }
    String name = "@llvm.experimental.constrained." + stem;
    String type = LlvmSyntax.type(result);
    code.writer().module().declare(type, name, types.toString(), "");
    return new LlvmValue(result, code.writer().value("call " + type + " " + name + arguments));
  }
}
