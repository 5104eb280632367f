package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** MOVE_ALLOC. */
public final class ExpandMoveAlloc extends SubroutineFamily {
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final Variables variables;
  private final Lifetimes lifetimes;
  private final CoarrayStorage coarrays;

  public ExpandMoveAlloc(
      ProcedureContext context,
      ArrayValues values,
      Descriptors descriptors,
      Variables variables,
      Strings strings,
      Temporaries temporaries,
      Lifetimes lifetimes,
      CoarrayStorage coarrays) {
    super(context, strings, temporaries);
    this.values = values;
    this.descriptors = descriptors;
    this.variables = variables;
    this.lifetimes = lifetimes;
    this.coarrays = coarrays;
  }

  @Override
  Code codeFor(Intrinsic id) {
    return id == Intrinsic.MOVE_ALLOC ? this::move : null;
  }

  /** FROM is emptied first, since it may be a part of TO. */
  private void move(@AstId int[] arguments) {
    Slot from = pinnedSlot(arguments[0]);
    Slot to = pinnedSlot(arguments[1]);
    if (arguments[0] == arguments[1]) {
      // TO is deallocated before FROM is looked at.
      coarrays.leave(from);
      lifetimes.release(from);
      descriptors.nullify(from);
    } else {

      View data = values.pin(variables.view(from));
      descriptors.nullify(from);
      coarrays.leave(to);
      lifetimes.release(to);
      descriptors.associate(to, data.movedTo(emit.runtime(RuntimeEntry.HAND_OVER, data.address())));
    }
    int status =
        comp.symbols.corank(to.object()) == 0
            ? build.zero
            : emit.runtime(RuntimeEntry.COARRAY_MOVED, to.address());
    coarrays.report(status, arguments[2], arguments[3]);
  }

  private Slot pinnedSlot(@AstId int designator) {
    Slot slot = slotOf(designator);
    return new Slot(slot.object(), emit.save(slot.address()), slot.origin());
  }
}
