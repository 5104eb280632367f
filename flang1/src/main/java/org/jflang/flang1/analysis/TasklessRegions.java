package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.runtime.RuntimeAttribute;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * The parallel regions whose barriers need not wait for tasks: they make none, and run no unknown
 * code, which might be C that does. The procedures that they call have no barrier either, so that
 * all threads meet at the same kind.
 */
public final class TasklessRegions {
  /** Those that make no task and run none of the user's procedures, though they may write. */
  private static final Set<RuntimeEntry> HARMLESS =
      EnumSet.of(
          RuntimeEntry.OMP_LOOP_BEGIN,
          RuntimeEntry.OMP_LOOP_NEXT,
          RuntimeEntry.OMP_ITERATION_END,
          RuntimeEntry.OMP_ORDERED_BEGIN,
          RuntimeEntry.OMP_ORDERED_END,
          RuntimeEntry.OMP_DOACROSS_BEGIN,
          RuntimeEntry.OMP_DOACROSS_WAIT,
          RuntimeEntry.OMP_DOACROSS_POST,
          RuntimeEntry.OMP_DOACROSS_END,
          RuntimeEntry.OMP_REDUCTION_BEGIN,
          RuntimeEntry.OMP_REDUCTION_END,
          RuntimeEntry.OMP_THREAD,
          RuntimeEntry.OMP_THREADS,
          RuntimeEntry.OMP_BROADCAST,
          RuntimeEntry.OMP_GATHER,
          RuntimeEntry.OMP_TEAM,
          RuntimeEntry.OMP_TEAM_COUNT,
          RuntimeEntry.OMP_ALLOCATE,
          RuntimeEntry.OMP_FREE,
          RuntimeEntry.OMP_SINGLE_BEGIN,
          RuntimeEntry.OMP_SINGLE_END,
          RuntimeEntry.OMP_CRITICAL_BEGIN,
          RuntimeEntry.OMP_CRITICAL_END,
          RuntimeEntry.OMP_FLUSH,
          RuntimeEntry.OMP_ATOMIC_READ,
          RuntimeEntry.OMP_ATOMIC_REPLACE,
          RuntimeEntry.STOP,
          RuntimeEntry.STOP_NUMBER,
          RuntimeEntry.STOP_TEXT,
          RuntimeEntry.HAND_OVER);

  private final Compilation comp;
  private final Ast ast;

  public TasklessRegions(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
  }

  /** Of a region in the scalar form. */
  public boolean includes(@SymId int region) {
    return reachesOnly(
        region,
        (procedure, call) ->
            isHarmless(call)
                || (procedure == region && isBarrier(ast, call))
                || (ast.is(call, AstKind.PLAIN_CALL)
                    && comp.syms.has(ast.plainCallProcedure(call), SymFlag.PURE)));
  }

  /**
   * Whether a region runs only procedures of this file, entries that make no task, and some others.
   * So must the regions that it hands to those.
   */
  public boolean isInSight(@SymId int region, Set<RuntimeEntry> others) {
    return reachesOnly(
        region,
        (procedure, call) ->
            isHarmless(call)
                || (ast.is(call, AstKind.RUNTIME_CALL)
                    && others.contains(ast.runtimeCallEntry(call))));
  }

  private interface CallTest {
    boolean accepts(@SymId int procedure, @AstId int call);
  }

  /** Follows each call that the test does not accept into its callee, which must be in the file. */
  private boolean reachesOnly(@SymId int region, CallTest test) {
    SymSet reached = new SymSet();
    SymList pending = new SymList();
    pending.add(region);
    while (!pending.isEmpty()) {
      int procedure = pending.removeLast();
      for (int use : usesIn(procedure)) {
        boolean isClosure = ast.is(use, AstKind.CLOSURE);
        if (!isClosure && test.accepts(procedure, use)) {
          continue;
        }
        int callee = isClosure ? ast.closureRegion(use) : calleeOf(use);
        if (callee == NONE || comp.syms.first(callee) == NONE) {
          return false;
        }
        if (reached.add(callee)) {
          pending.add(callee);
        }
      }
    }
    return true;
  }

  /** Its calls, and its closures of other regions. */
  private @AstId int[] usesIn(@SymId int procedure) {
    AstList calls = new AstList();
    AstWalker.walk(
        ast,
        (node, walk) -> {
          if (ast.is(node, AstKind.PLAIN_CALL)
              || ast.is(node, AstKind.RUNTIME_CALL)
              || ast.is(node, AstKind.CLOSURE)) {
            calls.add(node);
          }
          walk.enter(node);
        },
        new Body(comp, procedure).nodes());
    return calls.toArray();
  }

  private boolean isHarmless(@AstId int call) {
    if (ast.is(call, AstKind.PLAIN_CALL)) {
      return comp.syms.name(calleeOf(call)).startsWith("omp_get_");
    }
    RuntimeEntry entry = ast.runtimeCallEntry(call);
    return HARMLESS.contains(entry)
        || entry.attributes().contains(RuntimeAttribute.PURE)
        || entry.attributes().contains(RuntimeAttribute.CONSTANT)
        || entry.attributes().contains(RuntimeAttribute.HEAP)
        || entry.attributes().contains(RuntimeAttribute.NORETURN);
  }

  private @SymId int calleeOf(@AstId int call) {
    return ast.is(call, AstKind.PLAIN_CALL) && ast.is(ast.plainCallCallee(call), AstKind.ADDRESS_OF)
        ? ast.addressOfSym(ast.plainCallCallee(call))
        : NONE;
  }

  public static boolean isBarrier(Ast ast, @AstId int call) {
    return ast.is(call, AstKind.RUNTIME_CALL)
        && ast.runtimeCallEntry(call) == RuntimeEntry.OMP_BARRIER;
  }
}
