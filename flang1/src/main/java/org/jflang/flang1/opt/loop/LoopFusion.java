package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.options.Optimization;

/**
 * Runs neighbouring loops that use the same data as one, so that it passes through the cache once.
 * It makes no difference whether they were array statements or DO loops.
 *
 * <pre>
 * a(1:n) = 0                      do i = 1, n
 * do i = 1, n                       a(i) = 0
 *   b(i) = a(i) + c(i)              b(i) = a(i) + c(i)
 * </pre>
 *
 * That is legal if no trip of the second loop depends on a later trip of the first. Nests that
 * cannot be merged down to their innermost loops take turns instead: the second runs its outer
 * trips as far behind the first as the dependences ask.
 */
public final class LoopFusion extends LoopPass {

  /** Whole nests are merged first, since those that take turns can no longer be. */
  private final boolean takesTurns;

  private LoopFusion(Compilation comp, KeptAnalyses kept, Body body, boolean takesTurns) {
    super(Optimization.LOOP_FUSION, comp, kept, body);
    this.takesTurns = takesTurns;
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new LoopFusion(comp, kept, body, false).run();
    new LoopFusion(comp, kept, body, true).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt first) || (takesTurns && first.isInnermost())) {
      return false;
    }
    LoopGap gap = gapAfter(siblings, at);
    List<Stmt> fused = gap == null ? null : fuse(first, gap, before);
    if (fused == null || !tryApply(gap.second())) {
      return false;
    }
    replace(siblings, at, gap.end(), fused);
    return true;
  }

  /** Null unless another loop follows, and all between the two can be moved away. */
  private LoopGap gapAfter(List<Stmt> siblings, int at) {
    LoopStmt first = (LoopStmt) siblings.get(at);
    return isPlain(first)
        ? LoopGap.after(
            analyses,
            analyses.effects(first),
            siblings,
            at + 1,
            second -> first.isInnermost() == second.isInnermost() && isPlain(second))
        : null;
  }

  private boolean isPlain(LoopStmt loop) {
    if (!costs.isShortEnough(loop)) {
      return false;
    }
    Effects effects = analyses.effects(loop);
    return !effects.isOpaque() && effects.isStraight() && (takesTurns || !effects.hasHint());
  }

  /** What takes the place of both loops and of all between them; null if they stay apart. */
  private List<Stmt> fuse(LoopStmt first, LoopGap gap, Definitions before) {
    Definitions here = before.fork();
    gap.hoisted().forEach(here::pass);
    LoopPair pair = new LoopPair(this, first, gap.second(), here);
    if (!pair.mayInterleave()
        || !(costs.shareData(pair.references, first, gap.second())
            || (!takesTurns && costs.fillsWait(first, gap.second())))) {
      return null;
    }
    List<Stmt> fused = takesTurns ? inTurns(pair, here) : merged(pair, here);
    if (pair.obstacle != null && (takesTurns || first.isInnermost())) {
      missedFor(gap.second(), pair.obstacle);
    }
    return fused == null
        ? null
        : LoopBuilder.join(gap.hoisted(), LoopBuilder.join(fused, gap.sunk()));
  }

  /** Null unless the two merge at every level. */
  private List<Stmt> merged(LoopPair pair, Definitions here) {
    Set<Affine> lags = pair.haveEqualTrips() ? pair.lag(any -> true) : null;
    if (lags == null || !lags.isEmpty()) {
      return null;
    }
    if (pair.first.isInnermost()) {
      return costs.shouldMerge(pair.references, pair.first, pair.second)
              && !pair.forwardsAcrossTrips()
          ? pair.merged()
          : null;
    }
    List<Stmt> code = pair.merged();
    if (code == null) {
      return null;
    }
    LoopStmt outer = (LoopStmt) code.get(0);
    List<Stmt> body = mergedInside(outer.body, here.throughout(List.of(outer)));
    if (body == null) {
      return null;
    }
    code.set(0, outer.withBody(body));
    return code;
  }

  /** Null unless a body has just two loops, and they merge. */
  private List<Stmt> mergedInside(List<Stmt> body, Definitions here) {
    if (body.stream().filter(Stmt::hasLoop).count() != 2) {
      return null;
    }
    int at = 0;
    while (!body.get(at).hasLoop()) {
      here.pass(body.get(at++));
    }
    LoopGap gap = body.get(at) instanceof LoopStmt ? gapAfter(body, at) : null;
    List<Stmt> fused = gap == null ? null : fuse((LoopStmt) body.get(at), gap, here);
    if (fused == null) {
      return null;
    }
    List<Stmt> merged = new ArrayList<>(body);
    replace(merged, at, gap.end(), fused);
    return merged;
  }

  private List<Stmt> inTurns(LoopPair pair, Definitions here) {
    if (!pair.mayTakeTurns()
        || !costs.hasLargeSlabs(pair.references, pair.first)
        || !costs.hasLargeSlabs(pair.references, pair.second)
        || (isLinearMatrix(pair.first, here) && isLinearMatrix(pair.second, here))
        || !costs.shouldTakeTurns(pair.references)) {
      return null;
    }
    Set<Affine> lags = pair.lag(any -> true);
    if (lags != null && lags.isEmpty() && pair.haveEqualTrips()) {
      return pair.merged();
    }
    return lags != null && costs.mayRunBehind() ? pair.inTurns(lags) : null;
  }

  /** A contiguous matrix is better taken in one loop, since its columns may be short. */
  private boolean isLinearMatrix(LoopStmt nest, Definitions here) {
    return comp.optimizations.isOn(Optimization.LOOP_COLLAPSING)
        && nest.perfectNest().size() == 2
        && LinearNest.of(comp, analyses, nest, here) != null;
  }
}
