package org.jflang.flang1.sema.directive;

import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/** Checks the executable OpenMP directives of one procedure. */
public final class CheckOpenMp {
  /** The checker of ordinary statements. */
  public interface Host {
    void checkAll(Scope scope, @SynId int[] statements);

    /** Checks the body of a DO, and then adds {@code closing}, at which CYCLE arrives. */
    void loopBody(Scope scope, @SynId int loop, @AstId int closing);

    /** Checks an assignment without adding it; NONE after a message. */
    @AstId
    int assignment(Scope scope, @SynId int statement);
  }

  /** Checks a DO CONCURRENT whose last index runs through these values only. */
  public interface Iterations {
    void check(Scope scope, @AstId int first, @AstId int last, @AstId int step);
  }

  private final DirectiveContext context;
  private final Syn syn;
  private final CheckRegions regions;
  private final CheckWorksharing worksharing;
  private final CheckSynchronization synchronization;

  public CheckOpenMp(Compilation comp, CheckExpressions exprs, StatementList list, Host host) {
    context = new DirectiveContext(comp, exprs, list, host);
    syn = comp.syn;
    regions = new CheckRegions(context);
    worksharing = new CheckWorksharing(context, regions);
    synchronization = new CheckSynchronization(context, regions);
  }

  public void check(Scope scope, @SynId int directive) {
    String name = syn.openmpName(directive);
    List<LeafDirective> leaves = LeafDirective.of(name);
    int outer = context.position;
    context.position = syn.position(directive);
    if (CheckDeclarativeDirectives.isDeclaration(name)) {
      context.messages.directiveMisplaced(
          context.position, CheckClauses.upper(name), "in a specification part");
    } else if (leaves.isEmpty()) {
      context.comp.messages.notImplemented(context.position, "!$OMP " + CheckClauses.upper(name));
    } else if (context.syms.has(scope.procedure(), SymFlag.PURE) && !name.equals("simd")) {
      context.messages.inPure(context.position);
    } else {
      context.list.labels.within(
          directive, () -> leaf(scope, CheckClauses.split(context, directive, leaves), 0));
    }
    context.position = outer;
  }

  /** Whether a DO CONCURRENT here would start threads. */
  public boolean dividesConcurrent(Scope scope) {
    return context.comp.options.has(Switch.PARALLEL_CONCURRENT)
        && context.open.isEmpty()
        && !context.syms.has(scope.procedure(), SymFlag.PURE);
  }

  public void concurrent(Scope scope, @SynId int loop, Iterations iterations) {
    context.position = syn.position(loop);
    new ParallelDoConcurrent(context, loop).check(scope, regions, worksharing, iterations);
  }

  private void leaf(Scope scope, List<CheckClauses> leaves, int depth) {
    CheckClauses clauses = leaves.get(depth);
    Consumer<Scope> inside =
        depth + 1 < leaves.size()
            ? inner -> leaf(inner, leaves, depth + 1)
            : inner ->
                new StructuredBlock(context, clauses)
                    .check(() -> context.host.checkAll(inner, syn.openmpBody(clauses.directive)));
    // The end of a combined parallel region is barrier enough.
    boolean waits =
        !clauses.has("nowait")
            && (depth == 0 || leaves.get(depth - 1).leaf != LeafDirective.PARALLEL);
    switch (clauses.leaf) {
      case PARALLEL -> regions.parallel(scope, clauses, inside);
      case TASK -> regions.task(scope, clauses, inside);
      case TARGET, TEAMS, TARGET_DATA, TARGET_ENTER_DATA, TARGET_EXIT_DATA, TARGET_UPDATE ->
          regions.onHost(scope, clauses, inside);
      case DO -> worksharing.loop(scope, clauses, waits);
      case SIMD, DISTRIBUTE -> worksharing.undividedLoop(scope, clauses);
      case TASKLOOP -> worksharing.taskloop(scope, clauses);
      case SECTIONS -> worksharing.sections(scope, clauses, waits);
      case SINGLE, WORKSHARE -> worksharing.single(scope, clauses, inside, waits);
      case SECTION ->
          context.messages.directiveMisplaced(
              context.position, "SECTION", "directly inside SECTIONS");
      case MASTER, MASKED -> synchronization.masked(scope, clauses, inside);
      case CRITICAL -> synchronization.critical(scope, clauses, inside);
      case ORDERED -> synchronization.ordered(scope, clauses, inside);
      case TASKGROUP -> synchronization.taskgroup(scope, inside);
      case TASKWAIT -> synchronization.taskwait(scope, clauses);
      case CANCEL, CANCELLATION_POINT -> synchronization.cancel(scope, clauses);
      case ATOMIC -> new CheckAtomic(context, scope, clauses).check();
      case BARRIER -> context.barrier(scope);
      case FLUSH -> context.call(RuntimeEntry.OMP_FLUSH);
      case TASKYIELD -> context.call(RuntimeEntry.OMP_TASKYIELD);
    }
  }
}
