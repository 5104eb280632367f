package org.jflang.flang1.expand.check;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.options.Switch;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Shows the sanitizers what the runtime, which they do not instrument, is about to read or write.
 */
public final class SanitizedAccesses extends AbstractExpander {
  private final ArrayValues values;

  public SanitizedAccesses(ProcedureContext context, ArrayValues values) {
    super(context);
    this.values = values;
  }

  public void announce(Value value, boolean isWrite) {
    if (!(comp.options.has(Switch.SANITIZE_ADDRESS) || comp.options.has(Switch.SANITIZE_THREAD))
        || !(value instanceof View data)) {
      return;
    }
    if (data.contiguous()) {
      emit.runtime(
          RuntimeEntry.SANITIZE_ACCESS,
          data.address(),
          values.bytes(data),
          build.index(isWrite ? 1 : 0));
    } else {
      emit.forEach(data.shape(), indices -> announce(at(data, indices), isWrite));
    }
  }
}
