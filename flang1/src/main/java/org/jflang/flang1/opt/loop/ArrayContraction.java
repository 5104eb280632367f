package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.options.Optimization;

/**
 * Fuses nests that hand a local work array from one to the next, and shrinks the array.
 *
 * <pre>
 * do j; do i; w(i, j) = 2*a(i, j)          do j; do i
 * do j; do i; b(i, j) = w(i, j)**2           s = 2*a(i, j); b(i, j) = s**2
 * </pre>
 *
 * Where the elements are read at nearby points, two nests take turns instead, and use a ring of the
 * array's first few columns. It is legal if {@link LoopFusion} is, the nests load only elements
 * that they have stored, and nothing else reads the array.
 */
public final class ArrayContraction extends LoopPass {
  private static final int MOST_NESTS = 4;

  private ArrayContraction(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.ARRAY_CONTRACTION, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new ArrayContraction(comp, kept, body).run();
  }

  /** What takes the place of the statements up to a position. */
  private record Replacement(List<Stmt> code, int end) {}

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt first)
        || !costs.isShortEnough(first)
        || !fillsWorkArray(first, siblings.subList(at, siblings.size()))) {
      return false;
    }
    Replacement best = asScalars(siblings, at, before.fork());
    best = best == null ? asRing(siblings, at, before.fork()) : best;
    if (best == null || !tryApply(first)) {
      return false;
    }
    replace(siblings, at, best.end(), finish(best.code()));
    return true;
  }

  /** A quick test: whether a loop fills a local array that only it and the next few read. */
  private boolean fillsWorkArray(LoopStmt loop, List<Stmt> onwards) {

    List<Stmt> nests = onwards.stream().filter(Stmt::hasLoop).limit(MOST_NESTS).toList();
    for (int node : Stmt.nodes(loop.body)) {
      int target = Effects.targetOf(ast, node);
      if (ast.is(node, AstKind.ASSIGN)
          && ast.is(target, AstKind.MEMORY)
          && !analyses.effects(loop).isInvariant(ast.memoryAddress(target))
          && analyses.isReadOnlyBy(nests, ast.memoryVariable(target))) {
        return true;
      }
    }
    return false;
  }

  /** Merges one nest after another, and keeps the merger that saves the most. */
  private Replacement asScalars(List<Stmt> siblings, int at, Definitions here) {
    List<Stmt> written = new ArrayList<>(List.of(siblings.get(at)));
    LoopStmt merged = PlainLoops.of(this, (LoopStmt) siblings.get(at), here);
    List<Stmt> apart = new ArrayList<>();
    List<Stmt> hoisted = new ArrayList<>();
    RuntimeCondition condition = RuntimeCondition.ALWAYS;
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    Replacement best = null;
    int mostArrays = 0;
    int end = at + 1;
    apart.add(merged);
    while (merged != null && written.size() < MOST_NESTS) {
      LoopGap gap =
          LoopGap.after(analyses, analyses.effects(written), siblings, end, costs::isShortEnough);
      if (gap == null) {
        break;
      }
      gap.hoisted().forEach(here::pass);
      LoopStmt second = PlainLoops.of(this, gap.second(), here);
      LoopPair pair = second == null ? null : new LoopPair(this, merged, second, here);
      List<Stmt> code = pair == null ? null : mergedAtEveryLevel(pair, here);
      if (code == null || !versioning.isWorthTesting(condition.and(pair.condition))) {
        break;
      }
      condition = condition.and(pair.condition);
      merged = (LoopStmt) code.get(0);
      hoisted.addAll(gap.hoisted());
      written.add(gap.second());
      apart.add(second);
      end = gap.end();
      ArrayToScalars arrays = new ArrayToScalars(this);
      LoopStmt contracted = contracted(merged, analyses.references(here, merged), arrays);
      if (arrays.count() > mostArrays && costs.shouldContract(apart, contracted)) {
        mostArrays = arrays.count();
        List<Stmt> fast = LoopBuilder.join(List.of(contracted), code.subList(1, code.size()));
        List<Stmt> both = versioning.choose(merged, condition, fast, List.copyOf(written));
        best = new Replacement(LoopBuilder.join(hoisted, LoopBuilder.join(both, gap.sunk())), end);
      }
      if (code.size() > 1 || !gap.sunk().isEmpty()) {
        break;
      }
    }
    return best;
  }

  /** As {@link LoopPair#merged}. The condition of the outermost pair implies those within. */
  private List<Stmt> mergedAtEveryLevel(LoopPair pair, Definitions here) {
    if (pair.first.isInnermost() != pair.second.isInnermost()
        || !pair.mayInterleave()
        || !pair.haveEqualTrips()) {
      return null;
    }
    Set<Affine> lags = pair.lagUnderCondition();
    List<Stmt> code = lags != null && lags.isEmpty() ? pair.merged() : null;
    if (code == null || pair.first.isInnermost()) {
      return code;
    }
    LoopStmt outer = (LoopStmt) code.get(0);
    List<Stmt> body = new ArrayList<>(outer.body);
    Definitions inside = here.throughout(List.of(outer));
    int at = 0;
    while (!body.get(at).hasLoop()) {
      inside.pass(body.get(at++));
    }
    LoopGap gap =
        LoopGap.after(analyses, analyses.effects(body.get(at)), body, at + 1, any -> true);
    if (gap == null
        || !(body.get(at) instanceof LoopStmt first)
        || Stmt.hasLoop(body.subList(gap.end(), body.size()))) {
      return null;
    }
    gap.hoisted().forEach(inside::pass);
    List<Stmt> inner = mergedAtEveryLevel(new LoopPair(this, first, gap.second(), inside), inside);
    if (inner == null) {
      return null;
    }
    replace(
        body, at, gap.end(), LoopBuilder.join(gap.hoisted(), LoopBuilder.join(inner, gap.sunk())));
    code.set(0, outer.withBody(body));
    return code;
  }

  private LoopStmt contracted(LoopStmt loop, LoopReferences references, ArrayToScalars arrays) {
    if (loop.isInnermost()) {
      return references.tellAll()
          ? loop.withBody(arrays.contract(references, loop, loop.body))
          : loop;
    }
    return loop.withBody(
        loop.body.stream()
            .map(
                stmt ->
                    stmt instanceof LoopStmt inner ? contracted(inner, references, arrays) : stmt)
            .toList());
  }

  private Replacement asRing(List<Stmt> siblings, int at, Definitions here) {
    LoopStmt first = (LoopStmt) siblings.get(at);
    LoopGap gap =
        LoopGap.after(analyses, analyses.effects(first), siblings, at + 1, costs::isShortEnough);
    if (gap == null || first.isInnermost() || gap.second().isInnermost()) {
      return null;
    }
    gap.hoisted().forEach(here::pass);
    LoopStmt filling = PlainLoops.substituted(this, first, here);
    LoopStmt reading = PlainLoops.substituted(this, gap.second(), here);
    LoopPair pair =
        filling == null || reading == null ? null : new LoopPair(this, filling, reading, here);
    if (pair == null
        || !pair.mayInterleave()
        || !pair.mayTakeTurns()
        || !costs.shouldUseRing(pair)) {
      return null;
    }
    Set<Affine> lags = pair.lagUnderCondition();
    if (pair.obstacle != null) {
      missedFor(gap.second(), pair.obstacle);
    }
    if (lags == null || !lags.stream().allMatch(Affine::isConstant)) {
      return null;
    }
    long lag = lags.stream().mapToLong(Affine::constant).max().orElse(0);
    ColumnRings rings = new ColumnRings(this, pair, lag);
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    RuntimeCondition condition = pair.condition.and(rings.condition);
    if (rings.isEmpty() || !versioning.isWorthTesting(condition)) {
      return null;
    }
    List<Stmt> turns = rings.applyTo(pair.inTurns(Set.of(Affine.of(lag))));
    List<Stmt> both = versioning.choose(first, condition, turns, List.of(first, gap.second()));
    return new Replacement(
        LoopBuilder.join(gap.hoisted(), LoopBuilder.join(both, gap.sunk())), gap.end());
  }
}
