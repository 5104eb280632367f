package org.jflang.flang1.opt.loop;

import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmUnary;
import org.jflang.shared.options.Optimization;

/**
 * Moves out of a nest of three loops a test that has one answer in all of its trips, as those of
 * {@link LoopVersioning} mostly do. Tiling and register blocking need plain nests.
 *
 * <pre>
 * do j                                 if (n >= 8) then; do j; FAST
 *   if (n >= 8) then; FAST             else; do j; SLOW
 *   else; SLOW
 * </pre>
 *
 * It is legal if the loop does not change the test's operands, and they may be read even when the
 * loop has no trips.
 */
public final class LoopUnswitching extends LoopPass {
  private LoopUnswitching(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.LOOP_UNSWITCHING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new LoopUnswitching(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || !costs.isMatrixNest(loop)
        || !analyses.effects(loop).isStraight()) {
      return false;
    }
    for (Stmt stmt : loop.body) {
      if (stmt instanceof IfStmt branch && branch.hasLoop() && isFixed(branch, loop)) {
        int condition = ast.ifThenCondition(branch.node);
        LoopStmt taken = withArm(loop, branch, branch.then);
        if (costs.mayBeTiled(ParallelLoop.of(comp, analyses, taken, before)) && tryApply(loop)) {
          Stmt other = withArm(loop, branch, branch.otherwise);
          List<Stmt> otherwise = finish(new Cloner(comp).duplicate(List.of(other)));
          replace(siblings, at, at + 1, make.branch(loop, condition, List.of(taken), otherwise));
          return true;
        }
      }
    }
    return false;
  }

  /** LLVM may do anything with a branch on an undefined value, so only frozen ones will do. */
  private boolean isFixed(IfStmt branch, LoopStmt loop) {
    int condition = ast.ifThenCondition(branch.node);
    return readsOnlyFrozen(condition)
        && analyses.effects(loop).isInvariant(condition)
        && analyses.speculation().isSafe(condition);
  }

  private boolean readsOnlyFrozen(@AstId int condition) {
    boolean[] readsOthers = {false};
    AstWalker.walk(
        ast,
        (node, walk) -> {
          readsOthers[0] |= ast.isLvalue(node);
          if (!ast.is(node, AstKind.MACHINE_UNARY)
              || ast.machineUnaryOperator(node) != IlmUnary.FREEZE) {
            walk.enter(node);
          }
        },
        condition);
    return !readsOthers[0];
  }

  private static LoopStmt withArm(LoopStmt loop, IfStmt branch, List<Stmt> arm) {
    return loop.withBody(LoopBuilder.rewritten(loop.body, stmt -> stmt == branch ? arm : null));
  }
}
