package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.BitSet;
import org.jflang.flang1.lower.LoweredFile;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.options.Optimization;

/**
 * Bounds what LLVM inlines into one procedure. It weighs each call by itself, so a thousand calls
 * of one routine become a thousand copies, and a thousand internal procedures one huge host. Once a
 * procedure's budget is spent, its further calls are marked to stay calls. Those in a loop of
 * ordinary length are left to LLVM.
 */
@SuppressWarnings("subtyping") // Operations are counted.
public final class InliningBudget {
  /** The cost of the copies that a procedure may gain. */
  private static final int COPIES = 4_000;

  /** That of the procedures that only it calls, and which move into it. */
  private static final int MOVED = 20_000;

  /** LLVM copies no procedure that costs more, unless it is told to. */
  private static final int LARGEST_COPIED = 300;

  private final Compilation comp;
  private final LoweredFile file;
  private final IlmModule ilm;
  private final Ilm ops;
  private final IlmGlobalMap<Integer> mentions = new IlmGlobalMap<>();

  /** With what is inlined into each. */
  private final IlmGlobalMap<Integer> costs = new IlmGlobalMap<>();

  private InliningBudget(Compilation comp, LoweredFile file) {
    this.comp = comp;
    this.file = file;
    ilm = file.ilm();
    ops = ilm.ops();
  }

  public static void run(Compilation comp, LoweredFile file) {
    if (comp.optimizations.isOn(Optimization.INLINING_BUDGET)) {
      InliningBudget budget = new InliningBudget(comp, file);
      budget.countMentions();
      for (int procedure : file.ilm().definedProcedures()) {
        budget.settle(procedure, 0);
      }
    }
  }

  private void countMentions() {
    for (int op : ops.rows()) {
      if (ops.is(op, IlmKind.STATIC_ADDRESS)) {
        int global = ops.staticAddressGlobal(op);
        mentions.put(global, mentions.containsKey(global) ? mentions.get(global) + 1 : 1);
      }
    }
  }

  /** Marks the calls of a procedure, and gives its cost afterwards. */
  private int settle(@IlmGlobalId int procedure, int depth) {
    if (costs.containsKey(procedure)) {
      return costs.get(procedure);
    }
    @IlmId int[] body = ilm.body(procedure);
    int own = InlineCosts.of(ops, body);
    if (depth > InlineCosts.DEEPEST) {
      return own;
    }
    costs.put(procedure, own); // This ends a cycle of calls.
    int copied = 0;
    int moved = 0;
    BitSet inLoops = null;
    for (int op : body) {
      int callee = inlinableCallee(op);
      int cost = callee == NONE ? 0 : settle(callee, depth + 1);
      boolean moves = callee != NONE && isCalledOnlyHere(callee);
      if (cost <= InlineCosts.INLINED_ANYWAY / 2 || !(moves || mayBeCopied(callee, cost))) {
        continue;
      }
      if (moves ? moved + cost > MOVED : copied + cost > COPIES) {
        if (inLoops == null) {
          inLoops = new Regions(ilm, procedure).inLoopsUpTo(InlineCosts.LOOP);
        }
        if (!inLoops.get(op - body[0])
            && comp.optimizations.tryApply(Optimization.INLINING_BUDGET, file.callPosition(op))) {
          ops.setCallIsKept(op, true);
          continue;
        }
      }
      moved += moves ? cost : 0;
      copied += moves ? 0 : cost;
    }
    costs.put(procedure, own + Math.min(copied + moved, COPIES + MOVED));
    return costs.get(procedure);
  }

  /** NONE unless the operation is a call about which LLVM decides. */
  private @IlmGlobalId int inlinableCallee(@IlmId int op) {
    if (!ops.is(op, IlmKind.CALL)
        || ops.callIsInlined(op)
        || !ops.is(ops.callCallee(op), IlmKind.STATIC_ADDRESS)) {
      return NONE;
    }
    int callee = ops.staticAddressGlobal(ops.callCallee(op));
    return ilm.isDefinedProcedure(callee) && !ilm.globals().has(callee, IlmTrait.NEVER_INLINE)
        ? callee
        : NONE;
  }

  private boolean isCalledOnlyHere(@IlmGlobalId int callee) {
    return ilm.globals().linkage(callee) == IlmLinkage.INTERNAL && mentions.get(callee) == 1;
  }

  private boolean mayBeCopied(@IlmGlobalId int callee, int cost) {
    return cost <= LARGEST_COPIED || ilm.globals().has(callee, IlmTrait.ALWAYS_INLINE);
  }
}
