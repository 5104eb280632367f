package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.ArrayPlace;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/**
 * Runs four trips of an outer loop side by side in its inner loops.
 *
 * <pre>
 * do j = 1, m                     do j = 1, m - 3, 4
 *   do i = 1, n                     do i = 1, n
 *     y(i) = y(i) + a(i, j)           e = y(i); e = e + a(i, j); ...; e = e + a(i, j + 3); y(i) = e
 * </pre>
 *
 * Four running totals then advance at once, and a column that each trip updates is loaded and
 * stored once for all four. Every value is computed by the same operations in the same order. It is
 * legal if references in different outer trips meet only in the same trip of one inner loop. The
 * original loop does the trips that remain, or all of them if a test fails.
 */
public final class UnrollAndJam extends LoopPass {
  private static final int COPIES = LoopCostModel.JAMMED_TRIPS;

  private UnrollAndJam(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.UNROLL_AND_JAM, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new UnrollAndJam(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt outer)
        || !costs.mayUnroll(outer)
        || !JamCandidate.hasShape(outer)
        || comp.options.has(Switch.NO_UNROLL)
        || comp.options.hasStrictFloat()) {
      return false;
    }
    JamCandidate nest = new JamCandidate(comp, analyses, outer, before);
    if (!nest.isRegular()) {
      return false;
    }
    nest.findReuse();
    if (!nest.hasRunningTotal() && nest.reused.isEmpty()) {
      return false;
    }
    RuntimeCondition condition = hasEnoughTrips(nest).and(nest.condition());
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (nest.obstacle != null) {
      missedFor(outer, nest.obstacle);
    }
    if (!versioning.isWorthTesting(condition) || !tryApply(outer)) {
      return false;
    }
    replace(siblings, at, at + 1, finish(new Jam(nest).write(versioning, condition)));
    return true;
  }

  private RuntimeCondition hasEnoughTrips(JamCandidate nest) {
    LoopBounds outer = nest.references.bounds(nest.outer);
    RuntimeCondition all = RuntimeCondition.nonNegative(comp, outer.count().plus(-COPIES));
    for (LoopStmt inner : nest.innerLoops()) {
      Affine count = nest.references.bounds(inner).count();
      if (nest.guard != null && !analyses.speculation().isSafe(count.terms())) {
        return RuntimeCondition.NEVER;
      }
      all =
          all.and(
              RuntimeCondition.nonNegative(
                  comp, count.plus(-LoopCostModel.LEAST_JAMMED_INNER_TRIPS)));
    }
    return all;
  }

  /** An array element that a variable holds for the length of an inner trip. */
  private record Kept(@AstId int memory, @AstId int variable) {}

  private final class Jam {
    private final JamCandidate nest;
    private final LoopBounds bounds;
    private final UnrolledLoop unrolled;

    Jam(JamCandidate nest) {
      this.nest = nest;
      bounds = nest.references.bounds(nest.outer);
      unrolled = new UnrolledLoop(UnrollAndJam.this, nest.outer, bounds, COPIES, nest.privates);
    }

    List<Stmt> write(LoopVersioning versioning, RuntimeCondition condition) {
      int rest = nest.guard == null ? NONE : make.label();
      List<Stmt> body = new ArrayList<>();
      for (int copy = 0; nest.guard != null && copy < COPIES; copy++) {
        body.addAll(unrolled.cloner(copy).copy(nest.beforeGuard));
        int fails = ops.not(unrolled.cloner(copy).copy(ast.ifThenCondition(nest.guard.node)));
        Stmt leave = make.statement(nest.guard, ast.newGoto(NONE, NONE, rest));
        body.addAll(make.branch(nest.guard, fails, List.of(leave), List.of()));
      }
      nest.parts.forEach(part -> writePart(part, body));
      return unrolled.write(versioning, condition, body, rest);
    }

    private void writePart(List<Stmt> part, List<Stmt> code) {
      LoopStmt inner = JamCandidate.loopOf(part);
      if (inner == null) {
        for (int copy = 0; copy < COPIES; copy++) {
          code.addAll(unrolled.cloner(copy).copy(part));
        }
        return;
      }
      List<Stmt> body = new ArrayList<>();
      Map<ArrayPlace, Kept> kept = new HashMap<>();
      Set<Kept> written = new LinkedHashSet<>();
      for (int copy = 0; copy < COPIES; copy++) {
        for (Stmt stmt : inner.body) {
          Cloner cloner = unrolled.cloner(copy);
          for (MemoryReference reference : nest.reused) {
            if (reference.statement() == stmt) {
              Kept element = keep(reference, copy, kept, body);
              cloner.replace(reference.memory(), element.variable());
              if (reference.isWrite()) {
                written.add(element);
              }
            }
          }
          cloner.copy(List.of(stmt)).forEach(each -> body.add(mayFuse(each, written)));
        }
      }
      written.forEach(
          element -> body.add(make.assign(inner, element.memory(), element.variable())));
      boolean isSimd =
          nest.hasIndependentTrips(inner)
              && !assignsSharedScalar(analyses.effects(body))
              && new InterleaveGroups(comp, inner.withBody(body)).misordered().isEmpty();
      LoopOrder order = isSimd ? LoopOrder.SIMD : LoopOrder.SEQUENTIAL;
      int head = unrolled.cloner(0).copy(make.withOrder(inner, order).node);
      code.add(inner.withHead(head).withBody(body));
    }

    /** Gives a reused element its variable, which is loaded if the element is new. */
    private Kept keep(
        MemoryReference reference, int copy, Map<ArrayPlace, Kept> kept, List<Stmt> code) {
      ArrayPlace place = reference.place().substitute(bounds.index(), unrolled.indexIn(copy));
      return kept.computeIfAbsent(
          new ArrayPlace(place.array(), place.subscripts(), place.offset(), place.bytes(), true),
          unused -> {
            int memory = unrolled.cloner(copy).copy(reference.resolved());
            Kept element = new Kept(memory, make.variable("element", ast.type(memory)));
            code.add(make.assign(reference.statement(), element.variable(), element.memory()));
            return element;
          });
    }

    /** An addition to an element that is kept is no running total, and may be fused as before. */
    private Stmt mayFuse(Stmt stmt, Set<Kept> written) {
      Reduction step = Reduction.ofStep(comp, stmt.node);
      if (step == null
          || !step.isOrderedTotal()
          || !ast.is(ast.assignValue(stmt.node), AstKind.BINARY)
          || written.stream().noneMatch(element -> element.variable() == step.target())) {
        return stmt;
      }
      int sum = ast.assignValue(stmt.node);
      IlmBinary operator =
          ast.binaryOperator(sum) == Operator.ADD ? IlmBinary.ADD : IlmBinary.SUBTRACT;
      return make.assign(
          stmt, step.target(), ops.machine(operator, ast.binaryLeft(sum), ast.binaryRight(sum)));
    }
  }
}
