package org.jflang.flang1.opt.loop;

import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/**
 * Moves inwards a loop that walks memory in smaller steps than those inside it. The nest may be
 * imperfect and triangular: the loop is distributed over the statements beside the inner loops.
 *
 * <pre>
 * do j = 1, n                        do j = 1, n; s(j) = 0
 *   s(j) = 0                         do k = 1, m
 *   do k = 1, m                        do j = 1, n
 *     s(j) = s(j) + a(j, k)              s(j) = s(j) + a(j, k)
 * </pre>
 *
 * It is legal if the loop's trips are independent, so that each total keeps its order; if the nest
 * is perfect, and no dependence would be turned round; or if two loops of one DO CONCURRENT or
 * FORALL change places.
 */
public final class LoopInterchange extends LoopPass {
  /** Deep recursion multiplies a frame. */
  private final boolean mayExpandScalars;

  private LoopInterchange(Compilation comp, KeptAnalyses kept, CallGraph callGraph, Body body) {
    super(Optimization.LOOP_INTERCHANGE, comp, kept, body);
    mayExpandScalars = !callGraph.mayNestDeeply(body.procedure());
  }

  public static void run(Compilation comp, KeptAnalyses kept, CallGraph callGraph, Body body) {
    new LoopInterchange(comp, kept, callGraph, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || loop.isInnermost()
        || !ast.is(loop.node, AstKind.LOOP)
        || !costs.isShortEnough(loop)
        || !costs.locality.mayBeBetterInside(loop)) {
      return false;
    }
    List<Stmt> code = reordered(loop, before);
    if (code == null && costs.locality.hasRivalInside(analyses.references(before, loop))) {
      List<Stmt> body = visit(loop.body, before.throughout(List.of(loop)));
      if (!body.equals(loop.body)) {
        replace(siblings, at, at + 1, finish(List.of(loop.withBody(body))));
        return true;
      }
    }
    code = code == null ? sunk(loop, before) : code;
    if (code == null || !tryApply(loop)) {
      return false;
    }
    replace(siblings, at, at + 1, code);
    return true;
  }

  /** The trips of such loops may come in any order, whatever they do. */
  private List<Stmt> reordered(LoopStmt outer, Definitions before) {
    List<LoopStmt> nest = outer.perfectNest();
    Effects effects = analyses.effects(outer);
    int depth = 0;
    while (depth < nest.size() && isFreeAndRectangular(nest.get(depth), effects)) {
      depth++;
    }
    if (depth < 2 || effects.hasEntry() || effects.hasHint()) {
      return null;
    }
    LoopReferences references = analyses.references(before, outer);
    int passed = 0;
    while (passed + 1 < depth && costs.locality.shouldGoInside(references, nest.get(passed + 1))) {
      passed++;
    }
    if (passed == 0 || (passed + 1 == depth && isBetterFurtherIn(references, nest.get(passed)))) {
      return null;
    }
    List<Stmt> code = List.of(outer.withBody(nest.get(passed).body));
    for (int level = passed; level > 0; level--) {
      code = List.of(nest.get(level).withBody(code));
    }
    return code;
  }

  private boolean isBetterFurtherIn(LoopReferences references, LoopStmt last) {
    return !costs.locality.endsInnermost(references, last);
  }

  private boolean isFreeAndRectangular(LoopStmt loop, Effects nest) {
    if (!ast.is(loop.node, AstKind.LOOP) || ast.loopOrder(loop.node) == LoopOrder.SEQUENTIAL) {
      return false;
    }
    @AstId int[] limits = Effects.operandsOf(ast, loop.node);
    return !AstWalker.any(ast, node -> ast.isLvalue(node) && nest.mayWrite(node), limits)
        && analyses.speculation().isSafe(limits)
        && !analyses.isLiveAfter(loop, Effects.targetOf(ast, loop.node));
  }

  private List<Stmt> sunk(LoopStmt written, Definitions before) {
    ParallelLoop outer =
        costs.sparesFunction(written) ? null : ParallelLoop.of(comp, analyses, written, before);
    if (outer == null) {
      return null;
    }
    LoopSinking sinking =
        new LoopSinking(
            this, outer, inner -> costs.locality.shouldGoInside(outer.references, inner));
    if (!sinking.isPossible()
        || (!mayExpandScalars && sinking.expandsScalars())
        || !reachesItsGoal(outer, sinking, outer.loop.body)) {
      return null;
    }
    RuntimeCondition legal = outer.condition();
    LoopOrder order = LoopOrder.ANY_ORDER;
    if (legal.isNever() && sinking.perfectDepth() > 0 && costs.isLight(written)) {
      legal =
          new Dependence(comp, analyses, outer.references).allowsSinking(sinking.perfectDepth());
      order = LoopOrder.SEQUENTIAL;
    }
    if (legal.isNever()) {
      missedFor(written, outer.obstacle());
    }
    Affine spare = outer.bounds.count().plus(-LocalityModel.LEAST_INNER_TRIPS);
    RuntimeCondition condition = RuntimeCondition.nonNegative(comp, spare).and(legal);
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    return versioning.isWorthTesting(condition)
        ? versioning.choose(
            written,
            condition,
            sinking.write(order),
            fallback(legal.isAlways() ? forFewTrips(written, outer) : written, condition))
        : null;
  }

  /** A hint keeps later passes from a nest in which a few trips side by side would gain nothing. */
  private LoopStmt forFewTrips(LoopStmt written, ParallelLoop outer) {
    boolean waits =
        outer.references.all().stream()
            .map(MemoryReference::innermost)
            .distinct()
            .anyMatch(inner -> costs.locality.hasRecurrence(outer.references, inner));
    return waits || !costs.isLight(written)
        ? written
        : make.withHint(written, LoopAdvice.DO_NOT_UNROLL);
  }

  /** Whether the loop gets past every loop that it should, inside those that it passes. */
  private boolean reachesItsGoal(ParallelLoop outer, LoopSinking sinking, List<Stmt> statements) {
    boolean passesAny = false;
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt inner
          && costs.locality.shouldGoInside(outer.references, inner)) {
        if (!sinking.passes(inner) || !passesAllWithin(outer, sinking, inner)) {
          return false;
        }
        passesAny = true;
      } else if (stmt instanceof IfStmt branch) {
        passesAny |=
            reachesItsGoal(outer, sinking, LoopBuilder.join(branch.then, branch.otherwise));
      }
    }
    return passesAny;
  }

  private boolean passesAllWithin(ParallelLoop outer, LoopSinking sinking, LoopStmt inner) {
    boolean[] isStopped = {false};
    Stmt.forEach(
        inner.body,
        stmt ->
            isStopped[0] |=
                stmt instanceof LoopStmt loop
                    && costs.locality.shouldGoInside(outer.references, loop)
                    && !sinking.passes(loop));
    return !isStopped[0];
  }
}
