package org.jflang.flang1.expand.object;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.DtypeId;

/** Gives new data its default value, and ends and frees old data. */
public final class Lifetimes extends AbstractExpander {
  private final Descriptors descriptors;
  private final Variables variables;
  private final ManagedObjects objects;
  private final Stores stores;

  public Lifetimes(
      ProcedureContext context,
      Descriptors descriptors,
      Variables variables,
      ManagedObjects objects,
      Stores stores) {
    super(context);
    this.descriptors = descriptors;
    this.variables = variables;
    this.objects = objects;
    this.stores = stores;
  }

  /** What INTENT(OUT) does. */
  public void clear(Slot dummy) {
    if (syms.has(dummy.object(), SymFlag.ALLOCATABLE)) {
      release(dummy);
    } else if (!syms.has(dummy.object(), SymFlag.POINTER)
        && syms.form(dummy.object()) != ArrayForm.ASSUMED_SIZE) {
      int type = syms.type(dummy.object());
      if (syms.form(dummy.object()) == ArrayForm.ASSUMED_RANK) {
        if (hasDefault(type) || types.isManaged(type)) {
          objects.reset(dummy);
        }
      } else if (types.isPolymorphic(type) || types.hasLengths(type)) {
        objects.reset(variables.view(dummy));
      } else if (types.isManaged(type)) {
        View data = variables.view(dummy);
        objects.end(data);
        initialize(data);
      } else if (hasDefault(type)) {
        initialize(variables.view(dummy));
      }
    }
  }

  /** Ends and frees the data, if there is any, to which a slot leads. */
  public void free(Slot slot, ScratchStorage.Reserve reserve, Supplier<View> data) {
    emit.ifThen(
        ops.notNull(dataAddress(slot)),
        () -> {
          if (types.isManaged(syms.type(slot.object()))) {
            if (syms.form(slot.object()) == ArrayForm.ASSUMED_RANK) {
              objects.end(slot);
            } else {
              objects.end(data.get());
            }
          }
          scratch.giveBack(reserve, dataAddress(slot));
        });
  }

  public boolean hasDefault(@DtypeId int type) {
    return types.isDerived(type) && syms.value(comp.dtypes.derivedSym(type)) != NONE;
  }

  /** Gives new data its type's default value, if there is one. */
  public void initialize(View data) {
    if (types.isPolymorphic(data.type())) {
      objects.require(objects.tryInitialize(data), data);
    } else if (hasDefault(data.type())) {
      int value = syms.value(comp.dtypes.derivedSym(data.type()));
      stores.moveBytes(
          data, View.scalar(data.type(), ops.addressOfConstant(value), NONE, Origin.PRIVATE));
    }
  }

  /** Deallocates a pointer or allocatable, if it has data. */
  public void release(Slot slot) {
    free(slot, scratch.none(), () -> variables.view(slot));
    emit.assign(dataAddress(slot), build.nullAddress);
  }

  /** Like {@link #release}, but a descriptor is left as it was at the start. */
  public void deallocate(Slot slot) {
    release(slot);
    descriptors.nullify(slot);
  }
}
