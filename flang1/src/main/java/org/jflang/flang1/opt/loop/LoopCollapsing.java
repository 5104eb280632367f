package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/**
 * Makes one loop of a perfect nest that walks whole columns of contiguous arrays.
 *
 * <pre>
 * do j = 1, m; do i = 1, n        do k = 0, n*m - 1
 *   a(i, j) = b(i, j)               a(k) = b(k)
 * </pre>
 *
 * The trips keep their order. It is legal if the indices serve only as such subscripts, and each
 * loop but the outermost has as many trips as its dimension of every array has elements.
 */
public final class LoopCollapsing extends LoopPass {
  private LoopCollapsing(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.LOOP_COLLAPSING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new LoopCollapsing(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)) {
      return false;
    }
    LinearNest nest = LinearNest.of(comp, analyses, loop, before);
    if (nest == null || !tryApply(loop)) {
      return false;
    }
    List<Stmt> code = new ArrayList<>();
    int total = comp.build.one;
    @AstId int[] starts = nest.elements.toArray();
    boolean isAnyOrder = true;
    for (int level = 0; level < nest.loops.size(); level++) {
      LoopStmt each = nest.loops.get(level);
      Affine count = Affine.of(comp, make.last(each)).minus(Affine.of(comp, make.first(each)));
      total = ops.times(total, ops.max(make.value(count.plus(1)), comp.build.zero));
      Cloner firstTrip =
          make.substituting(nest.bounds.get(level).index(), Affine.of(comp, make.first(each)));
      for (int i = 0; i < starts.length; i++) {
        starts[i] = firstTrip.copy(starts[i]);
      }
      isAnyOrder &= ast.loopOrder(each.node) != LoopOrder.SEQUENTIAL;
    }
    total = make.saved(loop, "trips", total, code);
    int index = make.variable("i", comp.types.index);
    Cloner linear = new Cloner(comp);
    for (int i = 0; i < starts.length; i++) {
      linear.replace(nest.elements.get(i), asVector(starts[i], total, index));
    }
    LoopStmt innermost = nest.loops.get(nest.loops.size() - 1);
    LoopOrder order = isAnyOrder ? LoopOrder.ANY_ORDER : LoopOrder.SEQUENTIAL;
    int head = make.head(index, comp.build.zero, ops.plusConstant(total, -1), NONE, order);
    code.add(new LoopStmt(innermost.row, head, linear.copy(innermost.body), loop.endRow));
    replace(siblings, at, at + 1, code);
    return true;
  }

  /** An element of the vector that starts at another. */
  private @AstId int asVector(@AstId int start, @AstId int extent, @AstId int index) {
    int array = ast.elementArray(start);
    int vector =
        ast.newAccess(
            NONE,
            NONE,
            start,
            comp.astli.create(new @AstId int[] {comp.build.zero}),
            comp.astli.create(new @AstId int[] {extent}),
            comp.astli.create(new @AstId int[] {comp.astli.item(ast.accessStrides(array), 0)}),
            ast.accessVariable(array),
            true,
            NONE);
    return ops.element(vector, new @AstId int[] {index}, ast.elementInBounds(start));
  }
}
