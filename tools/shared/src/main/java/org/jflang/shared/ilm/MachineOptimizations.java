package org.jflang.shared.ilm;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.target.Target;

/**
 * Finds the procedures that can gain from the second stage's optimisations, and gives them the
 * traits that allow these. The first stage does so, and thus one limit covers both stages.
 */
public final class MachineOptimizations {
  private static final Set<IlmFunction> TRANSCENDENTAL =
      EnumSet.range(IlmFunction.EXP, IlmFunction.ERFC);

  private final IlmModule ilm;
  private final Ilm ops;
  private final IlmGlobal globals;

  public MachineOptimizations(IlmModule ilm) {
    this.ilm = ilm;
    ops = ilm.ops();
    globals = ilm.globals();
  }

  /** Marks every procedure of a module; the gate is asked once for each trait of each. */
  public void markAll(Predicate<Optimization> gate) {
    for (int global : globals.rows()) {
      if (globals.is(global, IlmGlobalKind.PROCEDURE) && globals.procedureFirst(global) != NONE) {
        mark(global, gate);
      }
    }
  }

  /** The same for one procedure, whose body is complete. */
  public void mark(@IlmGlobalId int procedure, Predicate<Optimization> gate) {
    if (globals.has(procedure, IlmTrait.STRICT_FLOAT)) {
      return;
    }
    boolean mayInline = false;
    boolean mayVectorize = false;
    boolean isRecursive = false;
    for (int op : ilm.body(procedure)) {
      mayInline |= mayHaveInlineForm(op);
      mayVectorize |= mayHaveVectorForm(op);
      isRecursive |= ilm.isCallOf(op, procedure);
    }
    if (mayInline && gate.test(Optimization.INLINE_MATHEMATICS)) {
      globals.set(procedure, IlmTrait.INLINE_MATHEMATICS);
    }
    if (mayVectorize
        && ilm.target() == Target.X86_64_LINUX
        && gate.test(Optimization.VECTOR_MATHEMATICS)) {
      globals.set(procedure, IlmTrait.VECTOR_MATHEMATICS);
    }
    if (isRecursive
        && globals.linkage(procedure) == IlmLinkage.EXPORTED
        && globals.procedureScope(procedure) == NONE
        && !globals.has(procedure, IlmTrait.AVX2_VERSION)
        && gate.test(Optimization.INTERNALIZE_RECURSION)) {
      globals.set(procedure, IlmTrait.INTERNAL_BODY);
    }
  }

  private boolean mayHaveInlineForm(@IlmId int op) {
    IlmType type = ops.type(op);
    return switch (ops.kind(op)) {
      case UNARY -> isModulus(op);
      case MATH -> hasInlineForm(ops.mathFunction(op), type);
      case BINARY ->
          isRealPower(op)
              || IlmTypes.part(type) == IlmType.F128
              || (isBinary(op, IlmBinary.POWER) && isShortComplex(ops.type(ops.binaryRight(op))))
              || (isBinary(op, IlmBinary.REMAINDER) && isShortReal(type))
              || (isBinary(op, IlmBinary.ADD)
                  && isShortComplex(type)
                  && isBinary(ops.binaryLeft(op), IlmBinary.MULTIPLY));
      default -> false;
    };
  }

  private static boolean hasInlineForm(IlmFunction function, IlmType type) {
    return switch (function) {
      case EXP, LOG -> isShortComplex(type);
      case TRUNCATE, ROUND, FRACTION, SCALE, NEXT_AFTER -> isShortReal(type);
      case EXPONENT -> true;
      case SQRT -> type == IlmType.F128;
      default -> false;
    };
  }

  /** Complex ABS and EXP are among these, since they may be made of real functions. */
  private boolean mayHaveVectorForm(@IlmId int op) {
    if (!ops.is(op, IlmKind.MATH)) {
      return isRealPower(op) || isModulus(op);
    }
    IlmFunction function = ops.mathFunction(op);
    return isShortReal(ops.type(op))
        ? TRANSCENDENTAL.contains(function)
        : function == IlmFunction.EXP && isShortComplex(ops.type(op));
  }

  private boolean isModulus(@IlmId int op) {
    return ops.is(op, IlmKind.UNARY)
        && ops.unaryOperator(op) == IlmUnary.ABSOLUTE
        && isShortComplex(ops.type(ops.unaryOperand(op)));
  }

  private boolean isRealPower(@IlmId int op) {
    return isBinary(op, IlmBinary.POWER) && isShortReal(ops.type(ops.binaryRight(op)));
  }

  private boolean isBinary(@IlmId int op, IlmBinary operator) {
    return ops.is(op, IlmKind.BINARY) && ops.binaryOperator(op) == operator;
  }

  private static boolean isShortReal(IlmType type) {
    return type == IlmType.F32 || type == IlmType.F64;
  }

  private static boolean isShortComplex(IlmType type) {
    return type == IlmType.C32 || type == IlmType.C64;
  }
}
