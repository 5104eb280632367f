package org.jflang.flang1.opt.loop;

import java.util.List;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.shared.options.Optimization;

/**
 * Keeps LLVM from unrolling a loop that moves elements until it finds a place, as an insertion into
 * a short sorted table does:
 *
 * <pre>
 * do i = 1, n - 1
 *   if (a(i) &lt;= a(i + 1)) exit
 *   a(i) = ...
 * </pre>
 *
 * Unrolled, it has only constant subscripts. LLVM then makes a scalar of each element, and each
 * exit leaves other values in them, so every trip of an enclosing loop moves them all.
 */
public final class UnrollPrevention extends LoopPass {

  private UnrollPrevention(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.UNROLL_PREVENTION, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new UnrollPrevention(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || !loop.isInnermost()
        || !ast.is(loop.node, AstKind.LOOP)) {
      return false;
    }
    Effects effects = analyses.effects(loop);
    if (!effects.hasExit()
        || effects.hasHint()
        || effects.hasEntry()
        || !storesToElements(loop, effects)
        || costs.leavesFewScalars(LoopBounds.of(comp, analyses, loop, before))
        || !tryApply(loop)) {
      return false;
    }
    replace(siblings, at, at + 1, finish(List.of(make.withHint(loop, LoopAdvice.DO_NOT_UNROLL))));
    return true;
  }

  private boolean storesToElements(LoopStmt loop, Effects effects) {
    for (int node : Stmt.nodes(loop.body)) {
      int target = Effects.targetOf(ast, node);
      if (ast.is(target, AstKind.MEMORY) && !effects.isInvariant(ast.memoryAddress(target))) {
        return true;
      }
    }
    return false;
  }
}
