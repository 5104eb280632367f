package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.options.Optimization;

/**
 * Runs a sweep in which each point waits for its neighbours along diagonals, whose points are
 * independent. The lines are taken in bands, so that their data stays in the cache.
 *
 * <pre>
 * do j = 1, m                              do t = 2, n + m
 *   do i = 1, n                              do j = max(1, t - n), min(m, t - 1)
 *     a(i, j) = a(i - 1, j) + a(i, j - 1)      i = t - j; a(i, j) = a(i - 1, j) + a(i, j - 1)
 * </pre>
 *
 * Each line stays a few points, the *skew*, behind the one before it. That is legal if a point
 * depends on no point of an earlier line that is so far ahead of it, and each has its own scalars.
 * Every value is computed by the same operations from the same operands.
 */
public final class Wavefront extends LoopPass {
  private static final int MOST_SKEW = 4;

  /** With this skew the points of a diagonal lie in different sets of the cache. */
  private static final int WIDE_SKEW = 16;

  private static final int NEAR_BYTES = 48;

  private final LaneCostModel laneCosts;

  private Wavefront(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.WAVEFRONT, comp, kept, body);
    laneCosts = new LaneCostModel(this);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    Wavefront pass = new Wavefront(comp, kept, body);
    // Idle lanes could raise exceptions that the source does not.
    if (!pass.analyses.observesExceptions()) {
      pass.run();
    }
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt written)
        || written.body.stream().filter(Stmt::hasLoop).count() != 1) {
      return false;
    }
    LoopStmt outer = PlainLoops.substituted(this, written, before);
    if (outer == null || outer.perfectNest().size() < 2) {
      return false;
    }
    List<Stmt> code = new Sweep(outer, before).alongDiagonals(written);
    if (code == null) {
      return false;
    }
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  private final class Sweep {
    private final LoopStmt outer;
    private final LoopStmt inner;
    private final LoopReferences references;
    private final LoopBounds lines;
    private final LoopBounds points;
    private final ArrayToScalars workArrays;
    private long skew = 1;
    private boolean linesDepend;

    Sweep(LoopStmt outer, Definitions before) {
      this.outer = outer;
      inner = (LoopStmt) outer.body.get(0);
      references = analyses.references(before, outer);
      lines = references.bounds(outer);
      points = references.bounds(inner);
      workArrays = new ArrayToScalars(Wavefront.this);
    }

    /** Null if the nest stays as it is. */
    List<Stmt> alongDiagonals(LoopStmt written) {
      if (!references.tellAll() || !isFixed(lines) || !isFixed(points) || !hasOwnScalars()) {
        return null;
      }
      List<Stmt> body = PlainLoops.unrolled(Wavefront.this, references, inner.body);
      if (Stmt.hasLoop(body)) {
        return null;
      }
      body = workArrays.contract(references, inner, body);
      LaneCostModel.Diagonals shape = laneCosts.diagonalsFor(lines.index(), inner.withBody(body));
      if (shape == null) {
        return null;
      }
      RuntimeCondition condition =
          RuntimeCondition.nonNegative(comp, lines.count().plus(-MOST_SKEW))
              .and(RuntimeCondition.nonNegative(comp, points.count().plus(-shape.leastTrips())))
              .and(keepsDependences());
      LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
      if (!linesDepend || !versioning.isWorthTesting(condition) || !tryApply(outer)) {
        return null;
      }
      return versioning.choose(outer, condition, write(shape, body), List.of(written));
    }

    private boolean isFixed(LoopBounds loop) {
      return loop != null
          && loop.hasUnitStep()
          && references.isInvariant(loop.first())
          && references.isInvariant(loop.last());
    }

    /** The last point is still the last, so it leaves its scalars as before. */
    private boolean hasOwnScalars() {
      TripScalars scalars = analyses.scalarsOf(inner);
      for (int scalar : analyses.effects(inner.body).assignedScalars()) {
        boolean isOwn =
            scalars.isPrivate(scalar)
                && (scalars.isAlwaysAssigned(scalar) || !analyses.isLiveAfter(outer, scalar));
        if (!isOwn && !Reduction.isOnlyCombined(comp, inner, scalar)) {
          return false;
        }
      }
      return true;
    }

    /** Also finds the skew. */
    private RuntimeCondition keepsDependences() {
      Dependence dependence = new Dependence(comp, analyses, references);
      List<MemoryReference> shared =
          references.all().stream().filter(use -> !workArrays.isContracted(use)).toList();
      RuntimeCondition all = RuntimeCondition.ALWAYS;
      for (MemoryReference store : shared.stream().filter(MemoryReference::isWrite).toList()) {
        for (MemoryReference other : shared) {
          all = all.and(dependence.unless(store, other, 2, this::isCoveredBySkew));
          if (all.isNever()) {
            missedFor(outer, store);
            return all;
          }
        }
      }
      return all;
    }

    private boolean isCoveredBySkew(List<Affine> distances) {
      Affine across = distances.get(0);
      Affine along = distances.get(1);
      if (Dependence.isZero(across)) {
        return true;
      }
      if (along == null || !along.isConstant() || Math.abs(along.constant()) >= MOST_SKEW) {
        return false;
      }
      // By how many points the earlier line's reference may be ahead of the later line's.
      long ahead =
          across != null && across.isConstant()
              ? -along.constant() * points.step() * Long.signum(across.constant() * lines.step())
              : Math.abs(along.constant());
      while (skew <= ahead) {
        skew *= 2;
      }
      linesDepend = true;
      return true;
    }

    private List<Stmt> write(LaneCostModel.Diagonals shape, List<Stmt> body) {
      int type = comp.types.index;
      int zero = comp.build.zero;
      List<Stmt> code = new ArrayList<>();
      int lastLine = make.saved(outer, "last", make.value(lines.count().plus(-1)), code);
      int lastPoint = make.saved(outer, "last", make.value(points.count().plus(-1)), code);
      int shift = make.saved(outer, "shift", logarithmOfSkew(), code);
      int slope =
          make.saved(
              outer, "skew", ops.machine(IlmBinary.SHIFT_LEFT, comp.build.index(1), shift), code);
      int usual = comp.build.index(shape.lines());
      int height =
          shape.lanes() == 1
              ? usual
              : make.saved(
                  outer,
                  "height",
                  ops.select(
                      ops.less(lastPoint, comp.build.index(LaneCostModel.SHORT_LINE_POINTS)),
                      comp.build.index(LaneCostModel.SHORT_LINES),
                      usual),
                  code);
      int band = make.variable("band", type);
      int diagonal = make.variable("diagonal", type);
      int line = make.variable("line", type);

      Affine lineTrip = Affine.term(band).plus(Affine.term(line));
      Affine pointTrip = Affine.term(diagonal).minus(Affine.of(comp, ops.times(line, slope)));
      List<Stmt> point =
          make.substituting(lines.index(), lines.first().plus(lineTrip.times(lines.step())))
              .copy(body);
      point =
          make.substituting(points.index(), points.first().plus(pointTrip.times(points.step())))
              .copy(point);

      List<Stmt> inBand = new ArrayList<>();
      int top =
          make.saved(
              outer,
              "top",
              ops.min(ops.minus(lastLine, band), ops.plusConstant(height, -1)),
              inBand);
      int low =
          ops.max(
              ops.minus(
                  zero,
                  ops.machine(IlmBinary.SHIFT_RIGHT_SIGNED, ops.minus(lastPoint, diagonal), shift)),
              zero);
      int high = ops.min(ops.machine(IlmBinary.SHIFT_RIGHT_SIGNED, diagonal, shift), top);
      LoopStmt across = loop(inner, line, low, high, NONE, point);
      across =
          shape.lanes() > 1 && !assignsSharedScalar(analyses.effects(point))
              ? make.inVectors(across, shape.lanes())
              : make.withHint(across, LoopAdvice.DO_NOT_VECTORIZE);
      inBand.add(
          loop(
              inner,
              diagonal,
              zero,
              ops.plus(lastPoint, ops.times(top, slope)),
              NONE,
              List.of(across)));
      code.add(loop(outer, band, zero, lastLine, height, inBand));
      for (LoopBounds each : List.of(lines, points)) {
        if (analyses.isLiveAfter(outer, each.index())) {
          code.add(make.assign(outer, each.index(), make.value(each.last().plus(each.step()))));
        }
      }
      return code;
    }

    /**
     * A greater skew is always legal, and is taken where the lines would share sets of the cache.
     */
    private @AstId int logarithmOfSkew() {
      int least = comp.build.index(Long.numberOfTrailingZeros(skew));
      Iterator<Affine> strides = laneCosts.laneStrides(references).iterator();
      if (!strides.hasNext()) {
        return least;
      }
      int rest =
          ops.machine(
              IlmBinary.AND,
              make.value(strides.next().plus(NEAR_BYTES)),
              comp.build.index(LaneCostModel.CONFLICT_BYTES - 1));
      int conflicts =
          ops.and(
              ops.less(rest, comp.build.index(2 * NEAR_BYTES)),
              ops.less(comp.build.index(8 * WIDE_SKEW), make.value(points.count())));
      return ops.select(conflicts, comp.build.index(Long.numberOfTrailingZeros(WIDE_SKEW)), least);
    }

    private LoopStmt loop(
        LoopStmt like,
        @AstId int index,
        @AstId int first,
        @AstId int last,
        @AstId int step,
        List<Stmt> body) {
      return new LoopStmt(
          like.row, make.head(index, first, last, step, LoopOrder.SEQUENTIAL), body, like.endRow);
    }
  }
}
