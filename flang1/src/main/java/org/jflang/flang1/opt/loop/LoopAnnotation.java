package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.options.Optimization;

/**
 * Tells LLVM what it cannot see about an innermost loop: that its trips may run side by side, or
 * that it only waits for an ordered total or scatters its results, so that vectors would be of no
 * use.
 */
public final class LoopAnnotation extends LoopPass {

  private LoopAnnotation(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.LOOP_ANNOTATION, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new LoopAnnotation(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || !loop.isInnermost()
        || !ast.is(loop.node, AstKind.LOOP)) {
      return false;
    }
    Set<LoopAdvice> advice = EnumSet.noneOf(LoopAdvice.class);
    for (int node : Stmt.nodes(loop.body)) {
      if (ast.is(node, AstKind.LOOP_HINT)) {
        advice.add(ast.loopHintAdvice(node));
      }
    }
    boolean staysScalar =
        !advice.contains(LoopAdvice.VECTORIZE)
            && !advice.contains(LoopAdvice.LANES)
            && (costs.vectors.waitsForTotal(loop) || costs.vectors.fillsBlocks(loop, before));
    boolean isIndependent = hasIndependentTrips(loop, advice);

    if (!(staysScalar || isIndependent) || !tryApply(loop)) {
      return false;
    }
    LoopStmt annotated = isIndependent ? make.withOrder(loop, LoopOrder.SIMD) : loop;
    annotated = staysScalar ? make.withHint(annotated, LoopAdvice.DO_NOT_VECTORIZE) : annotated;

    replace(siblings, at, at + 1, finish(List.of(annotated)));
    return true;
  }

  /**
   * Whether no trip uses an array element that another stores. The program's word is not enough:
   * each trip may use the same scratch array, by storing before it loads, and may add to an array
   * that is being reduced.
   */
  private boolean hasIndependentTrips(LoopStmt loop, Set<LoopAdvice> advice) {
    boolean isAsserted = advice.contains(LoopAdvice.INDEPENDENT);
    if (advice.contains(LoopAdvice.ORDERED)
        || !(isAsserted || ast.loopOrder(loop.node) == LoopOrder.ANY_ORDER)) {
      return false;
    }
    Effects effects = analyses.effects(loop);
    AstList stores = new AstList();
    for (int node : Stmt.nodes(loop.body)) {
      for (int load :
          AstWalker.all(ast, each -> ast.is(each, AstKind.MEMORY), Effects.operandsOf(ast, node))) {
        if (mayReload(load, stores, isAsserted)) {
          return false;
        }
      }
      int target = Effects.targetOf(ast, node);
      if (target != NONE && !isStoreOfOneTrip(target, effects)) {
        return false;
      }
      if (ast.is(target, AstKind.MEMORY)) {
        stores.add(target);
      }
    }
    return new InterleaveGroups(comp, loop)
        .misordered((one, other) -> mayShare(one, other, isAsserted))
        .isEmpty();
  }

  private boolean mayReload(@AstId int load, AstList stores, boolean isAsserted) {
    for (int store : stores.toArray()) {
      if (mayShare(load, store, isAsserted)) {
        return true;
      }
    }
    return false;
  }

  /** A directive vouches for all but the variables that the trip itself has stored to. */
  private boolean mayShare(@AstId int one, @AstId int other, boolean isAsserted) {
    return (!isAsserted || ast.memoryVariable(one) == ast.memoryVariable(other))
        && analyses.aliasing.mayAlias(one, other);
  }

  /** ILM leaves out of the promise the stores to a variable's own address. */
  private boolean isStoreOfOneTrip(@AstId int target, Effects effects) {
    int variable = analyses.aliasing.variableOf(target);
    if (ast.is(target, AstKind.IDENT)) {
      return comp.syms.container(variable) == NONE;
    }
    return variable != NONE
        && !comp.syms.has(variable, SymFact.PARTIAL_RESULT)
        && AstWalker.any(ast, effects::assigns, ast.memoryAddress(target));
  }
}
