package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/**
 * Where every trip of an outer loop reads a whole matrix again, runs a few trips side by side in
 * all the loops inside, so that each load serves them all. Unroll-and-jam then does the same along
 * the middle loop, and a block of the result stays in registers.
 *
 * <pre>
 * do j; do k; do i                     do j, by 2; do k; do i
 *   c(i, j) += a(i, k)*b(k, j)           c(i, j) += a(i, k)*b(k, j)
 *                                        c(i, j + 1) += a(i, k)*b(k, j + 1)
 * </pre>
 *
 * It is legal if the outer trips are independent, and the inner loops have the same limits in all.
 */
public final class RegisterBlocking extends LoopPass {
  private RegisterBlocking(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.REGISTER_BLOCKING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new RegisterBlocking(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt written)
        || comp.options.has(Switch.NO_UNROLL)
        || !costs.isMatrixNest(written)
        || !costs.mayBlock(written)) {
      return false;
    }
    ParallelLoop outer = ParallelLoop.of(comp, analyses, written, before);
    if (outer == null
        || outer.bounds.step() != 1
        || !hasCommonLoops(outer, outer.loop.body)
        || !isWorthIt(outer)) {
      return false;
    }
    int copies = costs.locality.blockedTrips();
    RuntimeCondition condition =
        RuntimeCondition.nonNegative(comp, outer.bounds.count().plus(-copies))
            .and(outer.condition());
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (!versioning.isWorthTesting(condition) || !tryApply(written)) {
      return false;
    }
    UnrolledLoop unrolled = new UnrolledLoop(this, written, outer.bounds, copies, privates(outer));
    List<Stmt> code =
        unrolled.write(versioning, condition, jammed(outer.loop.body, unrolled), NONE);
    replace(siblings, at, at + 1, finish(code));
    return true;
  }

  /** The innermost loops must be the ones that are vectorised. */
  private boolean isWorthIt(ParallelLoop outer) {
    return costs.mayBeTiled(outer)
        && outer.references.all().stream()
            .filter(each -> each.isWrite() && each.loops().size() == 3)
            .allMatch(store -> store.isRegular() && store.movesWith(2))
        && outer.references.all().stream()
            .anyMatch(each -> each.isWrite() && each.loops().size() == 3);
  }

  private boolean hasCommonLoops(ParallelLoop outer, List<Stmt> statements) {
    return statements.stream()
        .filter(Stmt::hasLoop)
        .allMatch(
            stmt ->
                stmt instanceof LoopStmt inner
                    && outer.references.bounds(inner) != null
                    && !privates(outer).contains(outer.references.bounds(inner).index())
                    && outer.isInvariant(make.first(inner))
                    && outer.isInvariant(make.last(inner))
                    && hasCommonLoops(outer, inner.body));
  }

  /** Each trip has its own of all the scalars but the indices, which only their loops assign. */
  private AstList privates(ParallelLoop outer) {
    AstList scalars = new AstList();
    for (int node : Stmt.nodes(outer.loop.body)) {
      int target = ast.is(node, AstKind.ASSIGN) ? ast.assignTarget(node) : NONE;
      if (ast.is(target, AstKind.IDENT) && !scalars.contains(target)) {
        scalars.add(target);
      }
    }
    return scalars;
  }

  private List<Stmt> jammed(List<Stmt> statements, UnrolledLoop unrolled) {
    List<Stmt> code = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt inner) {
        code.add(
            make.withOrder(inner, LoopOrder.SEQUENTIAL).withBody(jammed(inner.body, unrolled)));
      } else {
        for (int copy = 0; copy < unrolled.copies; copy++) {
          code.addAll(unrolled.cloner(copy).copy(List.of(stmt)));
        }
      }
    }
    return code;
  }
}
