package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.ArrayPlace;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.options.Optimization;

/**
 * Where every trip of an outer loop reads a whole matrix again, takes that matrix a few columns at
 * a time, so that they stay in the cache for all the trips.
 *
 * <pre>
 * do j; do k = 1, m; do i              do tile = 1, m, columns
 *   c(i, j) += a(i, k)*b(k, j)           do j; do k = tile, tile + columns - 1; do i
 *                                          c(i, j) += a(i, k)*b(k, j)
 * </pre>
 *
 * It is legal if the outer loop's trips are independent. Each still runs its own inner trips in
 * their order. Where the innermost loop keeps an ordered total, a tile is {@linkplain
 * TransposedTile transposed} first.
 */
public final class LoopTiling extends LoopPass {
  /** A tile has a multiple of this many columns, which suits unroll-and-jam and vectors. */
  private static final int COLUMN_GROUP = 4 * LoopCostModel.JAMMED_TRIPS;

  /**
   * What goes around a tiled nest.
   *
   * @param copies what goes first in each loop over tiles, by its index
   * @param spareTrips none is negative if the nest is large enough to pay
   */
  private record Surroundings(
      List<Stmt> setUp, List<Stmt> ending, AstMap<List<Stmt>> copies, List<Affine> spareTrips) {}

  private LoopTiling(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.LOOP_TILING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new LoopTiling(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt written) || !costs.isMatrixNest(written)) {
      return false;
    }
    ParallelLoop outer = ParallelLoop.of(comp, analyses, written, before);
    List<Stmt> code = outer == null ? null : tiled(written, outer, before);
    if (code == null || !tryApply(written)) {
      return false;
    }
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  private List<Stmt> tiled(LoopStmt written, ParallelLoop outer, Definitions before) {
    Surroundings around =
        new Surroundings(new ArrayList<>(), new ArrayList<>(), new AstMap<>(), new ArrayList<>());
    around.spareTrips().add(outer.bounds.count().plus(-2));
    List<Stmt> body = new ArrayList<>(outer.loop.body);
    Set<Stmt> tiles = new HashSet<>();
    for (int at = 0; at < body.size(); at++) {
      LoopStmt stripped =
          body.get(at) instanceof LoopStmt middle ? inStrips(outer, middle, around, before) : null;
      if (stripped != null) {
        body.set(at, stripped);
        tiles.add(stripped);
      }
    }
    if (tiles.isEmpty()) {
      return null;
    }
    ParallelLoop stripped = outer.withBody(body, before);
    LoopSinking sinking = new LoopSinking(this, stripped, tiles::contains);
    if (!sinking.isPossible()
        || sinking.expandsScalars()
        || !tiles.stream().allMatch(tile -> sinking.passes((LoopStmt) tile))) {
      return null;
    }
    RuntimeCondition condition = RuntimeCondition.ALWAYS;
    for (Affine spare : around.spareTrips()) {
      condition = condition.and(RuntimeCondition.nonNegative(comp, spare));
    }
    condition = condition.and(outer.condition());
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (outer.obstacle() != null) {
      missedFor(written, outer.obstacle());
    }
    return versioning.isWorthTesting(condition)
        ? versioning.choose(
            written,
            condition,
            surrounded(sinking.write(LoopOrder.ANY_ORDER), around),
            fallback(written, condition))
        : null;
  }

  private List<Stmt> surrounded(List<Stmt> nests, Surroundings around) {
    List<Stmt> code = new ArrayList<>(around.setUp());
    code.addAll(
        LoopBuilder.rewritten(
            nests,
            stmt ->
                stmt instanceof LoopStmt tiles && around.copies().containsKey(indexOf(tiles))
                    ? List.of(
                        tiles.withBody(
                            LoopBuilder.join(around.copies().get(indexOf(tiles)), tiles.body)))
                    : null));
    code.addAll(around.ending());
    return code;
  }

  private @AstId int indexOf(LoopStmt loop) {
    return Effects.targetOf(ast, loop.node);
  }

  /** A loop over tiles around a middle loop; null if that has no matrix that is worth it. */
  private LoopStmt inStrips(
      ParallelLoop outer, LoopStmt middle, Surroundings around, Definitions before) {
    List<MemoryReference> matrices = costs.locality.matricesReadAgain(outer.references, middle);
    LoopBounds bounds = outer.references.bounds(middle);
    if (matrices.isEmpty()
        || readsPivot(outer.references.in(middle))
        || bounds.step() != 1
        || analyses.isLiveAfter(middle, bounds.index())
        || !outer.isInvariant(make.first(middle))
        || !outer.isInvariant(make.last(middle))) {
      return null;
    }
    Affine columnBytes = Affine.ZERO;
    for (MemoryReference matrix : matrices) {
      Affine rows = matrix.greatest(matrix.bounds().get(2).count());
      if (!outer.references.isInvariant(rows) || !analyses.speculation().isSafe(rows.terms())) {
        return null;
      }
      columnBytes = columnBytes.plus(rows.times(matrix.place().bytes()));
    }
    long most = costs.locality.tileBytes();
    if (columnBytes.isConstant()
        && bounds.count().isConstant()
        && columnBytes.constant() * bounds.count().constant() <= most) {
      return null;
    }
    int groups =
        ops.divide(
            comp.build.index(most / COLUMN_GROUP),
            ops.max(make.value(columnBytes), comp.build.one));
    int columns =
        make.saved(
            middle,
            "columns",
            ops.timesConstant(ops.max(groups, comp.build.one), COLUMN_GROUP),
            around.setUp());
    LoopStmt tiles = stripMined(middle, bounds, columns);
    if (!analyses.speculation().isSafe(bounds.count().terms())
        || !TransposedTile.suits(this, outer, matrices, before)) {
      return tiles;
    }
    int width =
        make.saved(middle, "width", ops.min(columns, make.value(bounds.count())), around.setUp());
    TransposedTile tile =
        new TransposedTile(this, outer, (LoopStmt) tiles.body.get(0), width, matrices);
    around.spareTrips().add(outer.bounds.count().plus(-LoopCostModel.JAMMED_TRIPS));
    around.spareTrips().add(bounds.count().plus(-VectorCosts.LEAST_TRIPS));
    around.setUp().addAll(tile.starts);
    around.ending().addAll(0, tile.ends);
    around.copies().put(indexOf(tiles), tile.copies);
    return tiles.withBody(List.of(tile.columns));
  }

  /**
   * Whether an innermost loop reads one element of an array that it stores to, as a triangular
   * solve does. In a tile LLVM no longer sees that the stores miss it, and uses no vectors.
   */
  private static boolean readsPivot(List<MemoryReference> references) {
    List<MemoryReference> innermost =
        references.stream()
            .filter(
                each ->
                    each.loops().size() == 3 && each.isRegular() && each.bounds().get(2) != null)
            .toList();
    Set<ArrayPlace.Geometry> stored =
        innermost.stream()
            .filter(each -> each.isWrite() && each.movesWith(2))
            .map(each -> each.place().array())
            .collect(Collectors.toSet());
    return innermost.stream()
        .anyMatch(each -> !each.movesWith(2) && stored.contains(each.place().array()));
  }

  private LoopStmt stripMined(LoopStmt middle, LoopBounds bounds, @AstId int columns) {
    int tile = make.variable("tile", comp.types.index);
    int first = ops.convert(make.first(middle), comp.types.index);
    int last = ops.convert(make.last(middle), comp.types.index);
    int start = ops.plus(first, ops.times(tile, columns));
    int end = ops.min(ops.plusConstant(ops.plus(start, columns), -1), last);
    int type = ast.type(bounds.index());
    LoopStmt within =
        middle.withHead(
            make.head(
                bounds.index(),
                ops.convert(start, type),
                ops.convert(end, type),
                NONE,
                LoopOrder.SEQUENTIAL));
    int tiles = ops.divide(ops.plus(ops.minus(last, first), columns), columns);
    int head =
        make.head(tile, comp.build.zero, ops.plusConstant(tiles, -1), NONE, LoopOrder.SEQUENTIAL);
    return new LoopStmt(middle.row, head, List.of(within), middle.endRow);
  }
}
