package org.jflang.flang1.lower;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * C may give a BIND(C) procedure an array with gaps for a dummy that must have none. The procedure
 * then works on a copy (18.3.7).
 */
final class ContiguousArguments {
  private final Compilation comp;
  private final RuntimeCalls runtimeCalls;

  ContiguousArguments(Compilation comp, RuntimeCalls runtimeCalls) {
    this.comp = comp;
    this.runtimeCalls = runtimeCalls;
  }

  /** Binds such dummies of an entry anew, and gives what must be done before it returns. */
  Runnable pack(Frame frame, @SymId int entry) {
    List<Runnable> restorations = new ArrayList<>();
    for (int dummy : comp.syms.members(entry)) {
      if (comp.syms.has(entry, SymFlag.BIND_C) && mustHaveNoGaps(dummy)) {
        int given = frame.address(dummy);
        int used = runtimeCalls.call(frame, RuntimeEntry.DESCRIPTOR_WITHOUT_GAPS, given);
        frame.bind(dummy, used);
        long copiesBack = comp.syms.intent(dummy) == Intent.IN ? 0 : 1;
        restorations.add(
            () ->
                runtimeCalls.call(
                    frame,
                    RuntimeEntry.DESCRIPTOR_RESTORE,
                    given,
                    used,
                    frame.code.size(copiesBack)));
      }
    }
    return () -> restorations.forEach(Runnable::run);
  }

  private boolean mustHaveNoGaps(@SymId int dummy) {
    if (!comp.symbols.is(dummy, SymKind.VARIABLE) || comp.symbols.isPointerOrAllocatable(dummy)) {
      return false;
    }
    ArrayForm form = comp.syms.form(dummy);
    return comp.syms.has(dummy, SymFlag.CONTIGUOUS)
        || ((form == ArrayForm.EXPLICIT || form == ArrayForm.ASSUMED_SIZE)
            && comp.layout.needsDescriptorInC(dummy));
  }
}
