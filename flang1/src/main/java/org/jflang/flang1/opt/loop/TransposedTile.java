package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/**
 * Transposed copies of one tile of the matrices down whose columns an ordered total runs. The
 * totals of neighbouring columns can then lie in the lanes of a vector.
 *
 * <pre>
 * do i; do j = start, end; do k        do k; do j = start, end; t(j, k) = a(k, j)
 *   c(j, i) += b(k, i)*a(k, j)         do i; do j = start, end; do k
 *                                        c(j, i) += b(k, i)*t(j, k)
 * </pre>
 */
final class TransposedTile {
  /** Go before the loop over tiles, and after it. */
  final List<Stmt> starts = new ArrayList<>();

  final List<Stmt> ends = new ArrayList<>();

  /** Go first in that loop. */
  final List<Stmt> copies = new ArrayList<>();

  /** The loop over one tile's columns, which now reads the copies. */
  final LoopStmt columns;

  /**
   * Whether copies are legal for a middle loop's matrices, and will let its trips share vectors.
   */
  static boolean suits(
      LoopPass pass, ParallelLoop outer, List<MemoryReference> matrices, Definitions before) {
    LoopStmt middle = matrices.get(0).loops().get(1);
    if (!pass.comp.optimizations.isOn(Optimization.OUTER_LOOP_VECTORIZATION)
        || pass.analyses.observesExceptions()
        || !matrices.stream().allMatch(matrix -> mayCopy(pass, outer, matrix))) {
      return false;
    }
    ParallelLoop lanes =
        ParallelLoop.of(pass.comp, pass.analyses, middle, before.throughout(List.of(outer.loop)));
    return lanes != null && lanes.condition().isAlways();
  }

  private static boolean mayCopy(LoopPass pass, ParallelLoop outer, MemoryReference matrix) {
    LoopStmt inner = matrix.innermost();
    return matrix.isSure()
        && matrix.bounds().get(2).step() == 1
        && pass.comp.types.isReal(pass.ast.type(matrix.memory()))
        && pass.costs.vectors.hasOrderedTotal(inner)
        && pass.costs.vectors.haveVectorForms(Stmt.nodes(inner.body))
        && !outer.references.effects.mayWrite(matrix.memory())
        && outer.isInvariant(pass.make.first(inner))
        && outer.isInvariant(pass.make.last(inner));
  }

  /**
   * @param within the middle loop, cut down to one tile
   * @param width the most columns that a tile has
   */
  TransposedTile(
      LoopPass pass,
      ParallelLoop outer,
      LoopStmt within,
      @AstId int width,
      List<MemoryReference> matrices) {
    LoopBuilder make = pass.make;
    Ops ops = pass.ops;
    Map<Stmt, Cloner> readers = new HashMap<>();
    for (MemoryReference matrix : matrices) {
      LoopStmt inner = matrix.innermost();
      int type = pass.ast.type(matrix.memory());
      int rows = ops.max(make.value(matrix.bounds().get(2).count()), pass.comp.build.zero);
      @AstId int[] extents = {width, make.saved(within, "rows", rows, starts)};
      int copy = make.temporary(within, "transposed", type, extents, starts, ends);
      int element = make.inTemporary(copy, type, trip(pass, within), trip(pass, inner));
      Stmt store = make.assign(matrix.statement(), element, matrix.resolved());
      copies.add(inner.withBody(List.of(within.withBody(List.of(store)))));
      for (MemoryReference read : outer.references.in(inner)) {
        // What is spelt alike in another loop may lie outside the copy.
        if (read.resolved() == matrix.resolved() && read.statement() instanceof SimpleStmt) {
          readers
              .computeIfAbsent(read.statement(), unused -> new Cloner(pass.comp))
              .replace(read.memory(), element);
        }
      }
    }
    columns = redirected(within, readers);
  }

  private static LoopStmt redirected(LoopStmt loop, Map<Stmt, Cloner> readers) {
    return loop.withBody(
        LoopBuilder.rewritten(
            loop.body,
            stmt -> {
              if (stmt instanceof LoopStmt inner) {
                return List.of(redirected(inner, readers));
              }
              return readers.containsKey(stmt) ? readers.get(stmt).copy(List.of(stmt)) : null;
            }));
  }

  /** How many trips of a loop have gone before the current one. */
  private static @AstId int trip(LoopPass pass, LoopStmt loop) {
    int type = pass.comp.types.index;
    return pass.ops.minus(
        pass.ops.convert(Effects.targetOf(pass.ast, loop.node), type),
        pass.ops.convert(pass.make.first(loop), type));
  }
}
