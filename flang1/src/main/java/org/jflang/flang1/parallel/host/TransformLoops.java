package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;

/**
 * TILE and UNROLL. A tiled nest gets a loop over the tiles for each of its own, outside them all:
 *
 * <pre>
 * !$omp tile sizes(4)      do tile = 0, (n + 3)/4 - 1
 * do i = 1, n                do i = 1 + 4*tile, min(4*tile + 4, n)
 * </pre>
 *
 * LLVM does the unrolling. Where another directive needs the unrolled loop, that is the loop over
 * tiles of the factor's size.
 */
public final class TransformLoops {
  private static final int DEFAULT_FACTOR = 4;

  private final RegionWriter out;
  private final Compilation comp;
  private final Ast ast;

  public TransformLoops(Compilation comp, Body body) {
    this.comp = comp;
    out = new RegionWriter(comp, body);
    ast = comp.ast;
  }

  public void run() {
    for (DirectiveRegion region : DirectiveRegion.innermostFirst(comp, out.body)) {
      if (region.has(DirectiveTrait.TRANSFORMS)) {
        if (region.directive == Directive.TILE) {
          tile(region, region.clauses.items(Clause.SIZES));
        } else {
          unroll(region);
        }
        out.dissolve(region);
      }
    }
  }

  private void unroll(DirectiveRegion region) {
    NestedLoop loop = NestedLoop.in(comp, region.statements(), 1).get(0);
    int factor =
        region.clauses.constantOr(
            Clause.PARTIAL, region.clauses.has(Clause.PARTIAL) ? DEFAULT_FACTOR : 0);
    out.at(comp.std.next(loop.opening()), region, region.inside());
    out.add(ast.newLoopHint(NONE, NONE, LoopAdvice.UNROLL, factor));
    for (int clause : region.clauses.all(Clause.PARTIAL)) {
      if (region.clauses.modifies(clause, Modifier.ASSOCIATED)) {
        tile(region, out.number(factor));
      }
    }
  }

  private void tile(DirectiveRegion region, @AstId int... sizes) {
    List<NestedLoop> loops = NestedLoop.in(comp, region.statements(), sizes.length);
    out.atStart(region);
    for (int i = 0; i < sizes.length; i++) {
      NestedLoop loop = loops.get(i);
      int control = loop.control(comp);
      int trips = out.trips(control);
      int tile = out.variable("tile", out.count);
      int tiles =
          out.operate(
              out.plus(out.operate(trips, Operator.ADD, sizes[i]), -1), Operator.DIV, sizes[i]);
      out.add(ast.newDo(NONE, NONE, out.control(tile, out.number(0), out.plus(tiles, -1), NONE)));
      int first = out.operate(tile, Operator.MUL, sizes[i]);
      int end = out.function(Intrinsic.MIN, out.operate(first, Operator.ADD, sizes[i]), trips);
      comp.std.setAst(
          loop.opening(),
          comp.build.finish(loop.with(comp, out.narrowed(control, first, out.plus(end, -1)))));
    }
    out.atEnd(region);
    for (int i = 0; i < sizes.length; i++) {
      out.add(ast.newEndDo(NONE, NONE));
    }
  }
}
