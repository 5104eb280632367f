package org.jflang.flang1.opt.loop;

import java.util.List;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.options.Optimization;

/**
 * Frees the costly terms of a loop that cannot run in vectors, such as one with a recurrence or a
 * histogram. For each strip of trips, one loop computes the terms into buffers, and a second does
 * the rest in its order.
 *
 * <pre>
 * do i = 1, n                         do start = 1, n, 256
 *   x(i) = x(i - 1)*exp(-t(i))          do i = start, end; buffer(i - start) = exp(-t(i))
 *                                       do i = start, end; x(i) = x(i - 1)*buffer(i - start)
 * </pre>
 *
 * That is legal for a term whose operands the loop has not changed. Where the terms stand in one
 * arm of an IF construct, the trips that take it are {@linkplain PackedTrips packed} first, so
 * nothing is computed that the source skips. That is legal if the arm and the rest meet only within
 * one trip.
 */
public final class LoopSplitting extends LoopPass {
  private final StripBuffers buffers;

  private LoopSplitting(Compilation comp, KeptAnalyses kept, CallGraph callGraph, Body body) {
    super(Optimization.LOOP_SPLITTING, comp, kept, body);
    buffers = new StripBuffers(this, callGraph.mayNestDeeply(body.procedure()));
  }

  public static void run(Compilation comp, KeptAnalyses kept, CallGraph callGraph, Body body) {
    new LoopSplitting(comp, kept, callGraph, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    Stmt written = siblings.get(at);
    LoopStmt loop = isCostly(written) && buffers.areAllowed() ? vectorCandidate(written) : null;
    if (loop == null || analyses.effects(loop).hasHint()) {
      return false;
    }
    LoopReferences references = analyses.references(before, loop);
    if (!suitsStrips(references, loop)
        || costs.vectors.mayVectorize(references, loop, any -> false)) {
      return false;
    }
    Strips strips = new Strips(this, loop, references.bounds(loop), VectorCosts.STRIP);
    List<Stmt> code = packed(loop, references, strips, before);
    code = code == null ? whole(loop, references, strips) : code;
    if (code == null || !tryApply(loop)) {
      return false;
    }
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  private boolean isCostly(Stmt stmt) {
    return stmt instanceof LoopStmt loop && loop.isInnermost() && !costs.isLight(loop);
  }

  private List<Stmt> whole(LoopStmt loop, LoopReferences references, Strips strips) {
    buffers.release();
    EarlyTerms terms = new EarlyTerms(this, loop, references, buffers, strips.place());
    return terms.pay()
        ? strips.around(List.of(strips.over(terms.early()), strips.over(terms.late())))
        : null;
  }

  private List<Stmt> packed(
      LoopStmt loop, LoopReferences references, Strips strips, Definitions before) {
    buffers.release();
    PackedTrips trips = PackedTrips.of(this, loop, before);
    LoopStmt back = trips == null ? null : trips.back(references, buffers);
    if (back == null) {
      return null;
    }
    LoopReferences inBack = analyses.references(before.throughout(List.of(loop)), back);
    EarlyTerms terms =
        inBack.tellAll() ? new EarlyTerms(this, back, inBack, buffers, trips.place) : null;
    if (terms == null || !terms.pay()) {
      return null;
    }
    List<Stmt> each =
        LoopBuilder.join(
            trips.front(strips),
            List.of(back.withBody(terms.early()), back.withBody(terms.late())));
    return strips.unlessShort(LoopBuilder.join(List.of(trips.start()), strips.around(each)));
  }
}
