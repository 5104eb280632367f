package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.analysis.CallEffect;
import org.jflang.flang1.analysis.TasklessRegions;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Tells the runtime which tasks it may run by a plain call, with none of libomp's records: those
 * with no dependence, whose code is all in sight and asks nothing about the task that runs it.
 */
public final class DirectTasks {
  /** Of OMP_TASK; the arguments before it are those of the other entries. */
  private static final int DEPENDENCES = 5;

  /** Every task asks whether it is cancelled. The runtime calls none where it could be. */
  private static final Set<RuntimeEntry> OF_A_LEAF = EnumSet.of(RuntimeEntry.OMP_CANCEL);

  private static final Set<RuntimeEntry> OF_A_PARENT =
      EnumSet.of(
          RuntimeEntry.OMP_CANCEL,
          RuntimeEntry.OMP_TASK,
          RuntimeEntry.OMP_KNOWN_TASK,
          RuntimeEntry.OMP_LEAF_TASK,
          RuntimeEntry.OMP_TASKWAIT);

  private final Compilation comp;
  private final Ast ast;
  private final TasklessRegions regions;

  public DirectTasks(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    regions = new TasklessRegions(comp);
  }

  public void run(Body body) {
    for (int stmt : body.statements()) {
      int call = CallEffect.callIn(ast, comp.std.ast(stmt));
      RuntimeEntry entry = isTask(call) ? quickerEntry(arguments(call)) : null;
      if (entry != null
          && comp.optimizations.tryApply(Optimization.DIRECT_TASKS, comp.std.position(stmt))) {
        @AstId int[] kept = new @AstId int[DEPENDENCES];
        System.arraycopy(arguments(call), 0, kept, 0, kept.length);
        int arguments = comp.argt.create(kept);
        int quicker = comp.build.finish(ast.newRuntimeCall(NONE, NONE, entry, arguments));
        comp.std.setAst(stmt, ast.newEvaluate(NONE, NONE, quicker));
      }
    }
  }

  private boolean isTask(@AstId int call) {
    return ast.is(call, AstKind.RUNTIME_CALL)
        && ast.runtimeCallEntry(call) == RuntimeEntry.OMP_TASK;
  }

  private @AstId int[] arguments(@AstId int call) {
    return comp.argt.arguments(ast.runtimeCallArguments(call));
  }

  private RuntimeEntry quickerEntry(@AstId int[] arguments) {
    if (!ast.is(arguments[0], AstKind.CLOSURE)
        || !comp.constants.is(arguments[DEPENDENCES + 1], 0)) {
      return null;
    }
    int region = ast.closureRegion(arguments[0]);
    if (regions.isInSight(region, OF_A_LEAF)) {
      return RuntimeEntry.OMP_LEAF_TASK;
    }
    return regions.isInSight(region, OF_A_PARENT) ? RuntimeEntry.OMP_KNOWN_TASK : null;
  }
}
