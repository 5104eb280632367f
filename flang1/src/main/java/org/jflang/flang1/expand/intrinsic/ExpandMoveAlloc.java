package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** MOVE_ALLOC. */
final class ExpandMoveAlloc extends SubroutineFamily {
  ExpandMoveAlloc(Expansion expansion) {
    super(expansion);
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
      expansion.coarrays.leave(from);
      expansion.lifetimes.release(from);
      expansion.descriptors.nullify(from);
    } else {

      View data = expansion.values.pin(expansion.variables.view(from));
      expansion.descriptors.nullify(from);
      expansion.coarrays.leave(to);
      expansion.lifetimes.release(to);
      expansion.descriptors.associate(
          to, data.movedTo(emit.runtime(RuntimeEntry.HAND_OVER, data.address())));
    }
    int status =
        comp.symbols.corank(to.object()) == 0
            ? build.zero
            : emit.runtime(RuntimeEntry.COARRAY_MOVED, to.address());
    expansion.coarrays.report(status, arguments[2], arguments[3]);
  }

  private Slot pinnedSlot(@AstId int designator) {
    Slot slot = expansion.designators.slot(designator);
    return new Slot(slot.object(), emit.save(slot.address()), slot.origin());
  }
}
