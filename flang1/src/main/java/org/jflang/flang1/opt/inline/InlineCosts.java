package org.jflang.flang1.opt.inline;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;

/** How much code inlining may add. A cost is roughly a count of instructions. */
final class InlineCosts {
  /** Of a body that is called in a loop, with the bodies inlined into it. */
  static final int BODY_IN_LOOP = 200;

  /** Of a body that is called elsewhere. */
  static final int BODY = 40;

  /** Of a loop that is doubled for the sake of its own calls, and then makes none. */
  static final int LOOP = 1500;

  /** Of a loop or procedure that is doubled for a smaller gain. */
  static final int SURROUNDINGS = 250;

  /** Of all that one procedure gains, besides as much again as it has. */
  static final int GROWTH = 2000;

  /** The bytes that a body adds to its caller's frame, and those of its constants. */
  static final int FRAME_BYTES = 512;

  static final int CONSTANT_BYTES = 4096;

  /** The last index of a body's loops. A longer loop hides the cost of the call. */
  static final int LAST_TRIP = 16;

  /** LLVM inlines a body of the same file that costs no more. */
  static final int INLINED_ANYWAY = 20;

  /** Bounds the search along a chain of calls. */
  static final int DEEPEST = 8;

  private static final List<IlmTrait> NOT_INLINED =
      List.of(IlmTrait.MAIN, IlmTrait.START_UP, IlmTrait.NEVER_INLINE, IlmTrait.STRICT_FLOAT);

  private InlineCosts() {}

  /** Whether a procedure may be inlined, and is short, with a small frame and no long loop. */
  static boolean isLight(IlmModule ilm, @IlmGlobalId int procedure) {
    Ilm ops = ilm.ops();
    @IlmId int[] body = ilm.body(procedure);
    if (NOT_INLINED.stream().anyMatch(trait -> ilm.globals().has(procedure, trait))
        || of(ops, body) > BODY_IN_LOOP) {
      return false;
    }
    IntSet locals = new IntOpenHashSet();
    long frameBytes = 0;
    for (int op : body) {
      if (ops.is(op, IlmKind.STACK_ALLOCATE)) {
        return false;
      }
      if (ops.is(op, IlmKind.FRAME_ADDRESS) && locals.add(ops.frameAddressLocal(op))) {
        frameBytes += ilm.locals().bytes(ops.frameAddressLocal(op));
      }
    }
    return frameBytes <= FRAME_BYTES && new Regions(ilm, procedure).hasOnlyShortLoops();
  }

  static int of(Ilm ops, @IlmId int[] operations) {
    int cost = 0;
    for (int op : operations) {
      cost += of(ops, op);
    }
    return cost;
  }

  /** Scalar locals end in registers, so their loads and stores are free. */
  static int of(Ilm ops, @IlmId int op) {
    return switch (ops.kind(op)) {
      case CONSTANT,
          PARAMETER,
          STATIC_ADDRESS,
          FRAME_ADDRESS,
          INDEX,
          DECLARE,
          ENTER_SCOPE,
          LABEL,
          JUMP,
          RETURN,
          UNREACHABLE ->
          0;
      case LOAD -> ops.is(ops.loadAddress(op), IlmKind.FRAME_ADDRESS) ? 0 : 1;
      case STORE -> ops.is(ops.storeAddress(op), IlmKind.FRAME_ADDRESS) ? 0 : 1;
      case CALL -> 1 + ops.callArgumentsCount(op);
      case SWITCH -> 1 + ops.switchCasesCount(op);
      default -> 1;
    };
  }
}
