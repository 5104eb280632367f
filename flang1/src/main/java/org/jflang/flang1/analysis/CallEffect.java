package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmMemoryOrder;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeAttribute;
import org.jflang.shared.runtime.RuntimeEntry;

/** The most that a call may do. */
public enum CallEffect {
  /** It gives fresh storage, or ends the program. */
  ALLOCATES,
  /** It gives a value, and may read its arguments and whatever it can see. */
  READS,
  /** It may also change its arguments, but those that are INTENT(IN). */
  WRITES_ARGUMENTS,
  /** It may change whatever it can reach. */
  WRITES,
  /** It may also wait for another thread, which may change anything that the two share. */
  SYNCHRONIZES;

  /** Of a PLAIN_CALL, a RUNTIME_CALL or a MACHINE_ATOMIC. */
  public static CallEffect of(Compilation comp, @AstId int call) {
    Ast ast = comp.ast;
    if (ast.is(call, AstKind.RUNTIME_CALL)) {
      return of(ast.runtimeCallEntry(call));
    }
    if (ast.is(call, AstKind.MACHINE_ATOMIC)) {
      return ast.machineAtomicOrder(call) == IlmMemoryOrder.RELAXED ? WRITES : SYNCHRONIZES;
    }
    int procedure = ast.plainCallProcedure(call);
    if (!comp.syms.has(procedure, SymFlag.PURE)) {
      return comp.options.has(Switch.OPENMP) ? SYNCHRONIZES : WRITES;
    }
    boolean onlyReturns =
        comp.syms.has(procedure, SymFlag.FUNCTION) && comp.types.fitsRegister(ast.type(call));
    return onlyReturns ? READS : WRITES_ARGUMENTS;
  }

  private static CallEffect of(RuntimeEntry entry) {
    if (entry.attributes().contains(RuntimeAttribute.PURE)
        || entry.attributes().contains(RuntimeAttribute.CONSTANT)) {
      return READS;
    }
    return switch (entry) {
      case ALLOCATE -> ALLOCATES;
      case OMP_PARALLEL,
          OMP_LOOP_BEGIN,
          OMP_LOOP_NEXT,
          OMP_THREAD,
          OMP_THREADS,
          OMP_TEAM,
          OMP_TEAM_COUNT,
          OMP_TEAMS,
          OMP_REDUCTION_BEGIN,
          OMP_REDUCTION_END ->
          WRITES;
      default -> entry.name().startsWith("OMP_") ? SYNCHRONIZES : WRITES;
    };
  }

  /** The PLAIN_CALL, RUNTIME_CALL or MACHINE_ATOMIC that a statement makes, or NONE. */
  public static @AstId int callIn(Ast ast, @AstId int statement) {
    int call =
        ast.is(statement, AstKind.EVALUATE)
            ? ast.evaluateCall(statement)
            : ast.is(statement, AstKind.ASSIGN) ? ast.assignValue(statement) : NONE;
    return ast.is(call, AstKind.PLAIN_CALL)
            || ast.is(call, AstKind.RUNTIME_CALL)
            || ast.is(call, AstKind.MACHINE_ATOMIC)
        ? call
        : NONE;
  }

  public boolean writes() {
    return compareTo(WRITES_ARGUMENTS) >= 0;
  }

  /** Whether a procedure may wait for another thread, which may have changed its arguments. */
  public static boolean synchronizes(Compilation comp, @SymId int procedure) {
    if (!comp.options.has(Switch.OPENMP)) {
      return false;
    }
    for (int node : new Body(comp, procedure).nodes()) {
      int call = callIn(comp.ast, node);
      if (call != NONE && of(comp, call) == SYNCHRONIZES) {
        return true;
      }
    }
    return false;
  }
}
