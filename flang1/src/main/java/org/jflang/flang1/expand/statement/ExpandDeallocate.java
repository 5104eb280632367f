package org.jflang.flang1.expand.statement;

import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.AllocationError;
import org.jflang.shared.runtime.RuntimeEntry;

/** DEALLOCATE. After a failure that STAT= catches, the other objects still get their turn. */
public final class ExpandDeallocate extends AbstractExpander {
  private final Variables variables;
  private final ManagedObjects objects;
  private final CoarrayStorage coarrays;
  private final AllocationOutcomes outcomes;

  public ExpandDeallocate(
      ProcedureContext context,
      Variables variables,
      ManagedObjects objects,
      CoarrayStorage coarrays,
      AllocationOutcomes outcomes) {
    super(context);
    this.variables = variables;
    this.objects = objects;
    this.coarrays = coarrays;
    this.outcomes = outcomes;
  }

  public void deallocate(@AstId int node) {
    AllocationOutcomes.Outcome outcome =
        outcomes.start(ast.deallocateStat(node), ast.deallocateMessage(node));
    for (int object : comp.astli.items(ast.deallocateObjects(node))) {
      Slot slot = slotOf(object);
      emit.ifElse(
          ops.isNull(dataAddress(slot)),
          () -> outcome.fail(AllocationError.NOT_ALLOCATED, object),
          () -> {
            if (comp.symbols.corank(slot.object()) > 0) {
              outcome.note(coarrays.release(slot));
            } else {
              coarrays.leave(slot);
            }
            release(slot, () -> outcome.fail(AllocationError.NO_MEMORY, object));
          });
    }
    outcome.finish();
  }

  /**
   * Deeply linked data needs memory to be taken down. Without that, what is left stays allocated.
   */
  private void release(Slot slot, Runnable failure) {
    int base = dataAddress(slot);
    Runnable free =
        () -> {
          emit.runtime(RuntimeEntry.FREE, base);
          emit.assign(base, build.nullAddress);
        };
    if (types.needsEnding(syms.type(slot.object()))) {
      int status = objects.tryEnd(variables.view(slot));
      emit.ifElse(ops.equal(status, build.integer(ast.type(status), 0)), free, failure);
    } else {
      free.run();
    }
  }
}
