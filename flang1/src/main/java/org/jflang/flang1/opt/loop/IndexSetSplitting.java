package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/**
 * Takes out of a loop the one trip that ties the others together, so that those before it and those
 * after it are independent.
 *
 * <pre>
 * do i = 1, n                     do i = 1, k - 1; ...
 *   a(i) = a(i) + a(k)            do i = k, k; ...
 *                                 do i = k + 1, n; ...
 * </pre>
 *
 * The trips keep their order, so it is always legal.
 */
public final class IndexSetSplitting extends LoopPass {
  /** The trip that a dependence between trips starts or ends in. */
  private record Pivot(Affine index, RuntimeCondition mayEvaluate) {}

  private IndexSetSplitting(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.INDEX_SET_SPLITTING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new IndexSetSplitting(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || !costs.mayUnroll(loop)
        || !(loop.isInnermost() || holdsTotals(loop))) {
      return false;
    }
    LoopReferences references = analyses.references(before, loop);
    Pivot found = hasFixedTrips(references, loop) ? pivot(references) : null;
    if (found == null) {
      return false;
    }
    Affine pivot = found.index();
    LoopBounds bounds = references.bounds(loop);
    int type = ast.type(bounds.index());
    LoopStmt below = between(loop, make.first(loop), make.value(pivot.plus(-1), type));
    LoopStmt above = between(loop, make.value(pivot.plus(1), type), make.last(loop));
    RuntimeCondition isInside =
        found
            .mayEvaluate()
            .and(RuntimeCondition.nonNegative(comp, pivot.minus(Affine.of(comp, make.first(loop)))))
            .and(RuntimeCondition.nonNegative(comp, Affine.of(comp, make.last(loop)).minus(pivot)));
    if (isInside.isNever() || !isFree(below, before) || !isFree(above, before) || !tryApply(loop)) {
      return false;
    }
    LoopStmt alone = between(loop, make.value(pivot, type), make.value(pivot, type));
    List<Stmt> code =
        new LoopVersioning(comp, ops, make, costs)
            .choose(loop, isInside, List.of(below, alone, above), fallback(loop, isInside));
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  /** An outer loop gains if unroll-and-jam can then advance several totals at once. */
  private boolean holdsTotals(LoopStmt outer) {
    return JamCandidate.hasShape(outer)
        && outer.body.stream()
            .anyMatch(stmt -> stmt instanceof LoopStmt inner && costs.vectors.waitsForTotal(inner));
  }

  private boolean hasFixedTrips(LoopReferences references, LoopStmt loop) {
    LoopBounds bounds = references.bounds(loop);
    return bounds != null
        && bounds.step() == 1
        && references.tellAll()
        && !references.effects.hasHint()
        && references.isInvariant(make.first(loop))
        && references.isInvariant(make.last(loop));
  }

  private Pivot pivot(LoopReferences references) {
    Dependence dependence = new Dependence(comp, analyses, references);
    for (MemoryReference store : references.all()) {
      for (MemoryReference other : references.all()) {
        Affine pivot = store.isWrite() ? dependence.onlyTrip(store, other) : null;
        if (pivot != null) {
          return new Pivot(pivot, dependence.mayEvaluate(store).and(dependence.mayEvaluate(other)));
        }
      }
    }
    return null;
  }

  private LoopStmt between(LoopStmt loop, @AstId int first, @AstId int last) {
    int index = Effects.targetOf(ast, loop.node);
    return loop.withHead(make.head(index, first, last, NONE, LoopOrder.SEQUENTIAL))
        .withBody(new Cloner(comp).copy(loop.body));
  }

  private boolean isFree(LoopStmt part, Definitions before) {
    return !new Dependence(comp, analyses, analyses.references(before, part))
        .outerTripsAreIndependent(store -> {})
        .isNever();
  }
}
