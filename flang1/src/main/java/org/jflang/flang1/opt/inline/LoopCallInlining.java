package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.LinkNames;
import org.jflang.flang1.lower.LoweredFile;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.MissedReasons;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/**
 * Has LLVM inline the file's own procedures into a loop that then makes no call, and so may be
 * vectorised. LLVM weighs only the cost of the call, and leaves out a flux or a limiter of a few
 * dozen operations. The call is only marked, so the callee keeps its promises and its debug
 * information.
 */
public final class LoopCallInlining {
  private static final int NEVER = Integer.MAX_VALUE;

  /** A procedure's cost with its callees; {@link #NEVER} unless all can be inlined. */
  private final IlmGlobalMap<Integer> costs = new IlmGlobalMap<>();

  private final Compilation comp;
  private final LoweredFile file;
  private final IlmModule ilm;
  private final Ilm ops;
  private final IlmGlobal globals;

  private LoopCallInlining(Compilation comp, LoweredFile file) {
    this.comp = comp;
    this.file = file;
    ilm = file.ilm();
    ops = ilm.ops();
    globals = ilm.globals();
  }

  public static void run(Compilation comp, LoweredFile file) {
    if (comp.optimizations.isOn(Optimization.LOOP_CALL_INLINING)
        && !comp.options.has(Switch.NO_INLINE)) {
      LoopCallInlining pass = new LoopCallInlining(comp, file);
      for (int procedure : file.ilm().definedProcedures()) {
        pass.markCallsIn(procedure);
      }
    }
  }

  private void markCallsIn(@IlmGlobalId int procedure) {
    if (!CopyCatalog.mayInlineInto(ilm, procedure) || ownCalls(ilm.body(procedure)).length == 0) {
      return;
    }
    int allowance = InlineCosts.GROWTH;
    for (Region loop : new Regions(ilm, procedure).innermostLoops()) {
      int growth = costOfCallees(loop.operations(), 0);
      for (int call : ownCalls(loop.operations())) {
        @Position int position = file.callPosition(call);
        if (growth > allowance) {
          comp.optimizations.missed(
              Optimization.LOOP_CALL_INLINING, position, MissedReasons::missedForOtherCall);
        } else if (cost(callee(call), 0) > InlineCosts.INLINED_ANYWAY
            && comp.optimizations.tryApply(Optimization.LOOP_CALL_INLINING, position)) {
          mark(call);
        }
      }
      allowance -= growth > allowance ? 0 : growth;
    }
  }

  private void mark(@IlmId int call) {
    if (!ops.callIsInlined(call)) {
      ops.setCallIsInlined(call, true);
      for (int inner : ownCalls(ilm.body(callee(call)))) {
        mark(inner);
      }
    }
  }

  /** NONE for a call through an address. */
  private @IlmGlobalId int callee(@IlmId int call) {
    int address = ops.callCallee(call);
    return ops.is(address, IlmKind.STATIC_ADDRESS) ? ops.staticAddressGlobal(address) : NONE;
  }

  private @IlmId int[] ownCalls(@IlmId int[] operations) {
    IlmList calls = new IlmList();
    for (int op : operations) {
      if (ops.is(op, IlmKind.CALL) && ilm.isDefinedProcedure(callee(op))) {
        calls.add(op);
      }
    }
    return calls.toArray();
  }

  /** A module procedure of another file is given the benefit of the doubt. */
  private int costOfCallees(@IlmId int[] operations, int depth) {
    long total = 0;
    for (int op : operations) {
      if (ops.is(op, IlmKind.CALL)) {
        int callee = callee(op);
        if (ilm.isDefinedProcedure(callee)) {
          total += cost(callee, depth);
        } else if (callee == NONE || LinkNames.moduleOf(globals.name(callee)).isEmpty()) {
          return NEVER;
        }
      }
    }
    return (int) Math.min(total, NEVER);
  }

  private int cost(@IlmGlobalId int procedure, int depth) {
    if (!costs.containsKey(procedure)) {
      costs.put(procedure, NEVER); // This ends a cycle of calls.
      if (depth < InlineCosts.DEEPEST && InlineCosts.isLight(ilm, procedure)) {
        @IlmId int[] body = ilm.body(procedure);
        long total = (long) InlineCosts.of(ops, body) + costOfCallees(body, depth + 1);
        costs.put(procedure, total <= InlineCosts.BODY_IN_LOOP ? (int) total : NEVER);
      }
    }
    return costs.get(procedure);
  }
}
