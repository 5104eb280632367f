package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.options.Optimization;

/**
 * Runs the trips of an outer loop in the lanes of vectors, where its inner loops wait for their own
 * results or walk memory in strides.
 *
 * <pre>
 * do j = 1, m                        do j = 1, m - 3, 4
 *   s = 0                              do l = 0, 3; s(l) = 0
 *   do i = 1, n                        do i = 1, n
 *     s = a(i, j)/(1 - s)                do l = 0, 3
 *     w(i) = s                             s(l) = a(i, j + l)/(1 - s(l)); w(l, i) = s(l)
 *   do i = n, 1, -1                    do i = n, 1, -1
 *     a(i, j) = w(i) + a(i + 1, j)       do l = 0, 3; a(i, j + l) = w(l, i) + a(i + 1, j + l)
 * </pre>
 *
 * It is legal if no trip uses what another stores, but for scalars and work arrays that each trip
 * stores before it loads them; of these every lane gets a copy. Each value is computed by the same
 * operations in the same order. The original loop does the trips that remain, or all of them if a
 * test fails. It also does the last one if what that leaves in a work array may be read.
 */
public final class OuterLoopVectorization extends LoopPass {
  private final LaneCostModel laneCosts;

  private OuterLoopVectorization(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.OUTER_LOOP_VECTORIZATION, comp, kept, body);
    laneCosts = new LaneCostModel(this);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    OuterLoopVectorization pass = new OuterLoopVectorization(comp, kept, body);
    // Idle lanes could raise exceptions that the source does not.
    if (!pass.analyses.observesExceptions()) {
      pass.run();
    }
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt outer) || outer.isInnermost()) {
      return false;
    }
    // An inner loop has the first choice: its trips are nearer to each other in memory.
    List<Stmt> body = visit(outer.body, before.throughout(List.of(outer)));
    List<Stmt> code =
        body.equals(outer.body) ? inStrips(outer, before) : List.of(outer.withBody(body));
    if (code == null) {
      finish(List.of(outer));
      return false;
    }
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  /** Null if the loop stays as it is. */
  private List<Stmt> inStrips(LoopStmt outer, Definitions before) {
    LaneCandidate nest = LaneCandidate.of(this, outer, before);
    if (nest == null) {
      return null;
    }
    List<Stmt> plain = PlainLoops.unrolled(this, nest.references, nest.outer.body);
    LaneSchedule schedule =
        Stmt.hasLoop(plain) ? nest.schedule(new CarriedElements(this).keptInScalars(plain)) : null;
    LaneCostModel.Choice choice =
        schedule == null ? null : laneCosts.stripsFor(nest, plain, schedule);
    if (choice == null) {
      return null;
    }
    StripWriter strips = new StripWriter(this, nest, schedule);
    RuntimeCondition condition =
        hasEnoughTrips(nest, Collections.min(choice.widths()))
            .and(choice.pays())
            .and(nest.condition());
    if (nest.obstacle != null) {
      missedFor(outer, nest.obstacle);
    }
    Affine room =
        Affine.of(LaneCostModel.MOST_WORK_BYTES / choice.widths().get(0))
            .minus(Affine.of(comp, nest.workBytes()));
    condition = condition.and(RuntimeCondition.nonNegative(comp, room)).and(strips.areGapless());
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (!versioning.isWorthTesting(condition) || !tryApply(outer)) {
      return null;
    }
    int index = nest.bounds.index();
    int next = make.variable("next", ast.type(index));
    List<Stmt> code = new ArrayList<>();
    int last = make.saved(outer, "last", make.last(outer), code);
    code.add(make.assign(outer, next, make.first(outer)));
    List<Stmt> fast = new ArrayList<>();
    choice.widths().forEach(lanes -> fast.addAll(strips.write(lanes, next, last)));
    code.addAll(versioning.choose(outer, condition, fast, List.of()));
    code.add(
        outer.withHead(make.head(index, next, last, make.step(outer), ast.loopOrder(outer.node))));
    return code;
  }

  private RuntimeCondition hasEnoughTrips(LaneCandidate nest, int lanes) {
    long further = nest.leavesWorkArrays ? lanes : lanes - 1;
    LoopBounds outer = nest.bounds;
    return RuntimeCondition.nonNegative(
            comp, outer.count().plus(-1 - further * Math.abs(outer.step())))
        .and(outer.endsInRange(comp));
  }
}
