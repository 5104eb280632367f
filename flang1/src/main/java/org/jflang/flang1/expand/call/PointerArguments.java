package org.jflang.flang1.expand.call;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.assign.PointerAssignment;
import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/** Storage for a pointer or allocatable dummy whose actual argument is held in another form. */
public final class PointerArguments extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final Descriptors descriptors;
  private final Variables variables;
  private final Lifetimes lifetimes;
  private final PointerAssignment pointers;

  public PointerArguments(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      Descriptors descriptors,
      Variables variables,
      Lifetimes lifetimes,
      PointerAssignment pointers) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.descriptors = descriptors;
    this.variables = variables;
    this.lifetimes = lifetimes;
    this.pointers = pointers;
  }

  boolean isHeldAlike(@SymId int object, @SymId int dummy) {
    return syms.form(dummy) != ArrayForm.ASSUMED_RANK
        && comp.layout.representation(object) == comp.layout.representation(dummy)
        && types.isPolymorphic(syms.type(object)) == types.isPolymorphic(syms.type(dummy));
  }

  /** New storage in the dummy's form. What the callee leaves there may go back to the argument. */
  Slot standIn(@SymId int dummy, @AstId int actual, boolean isVariable, boolean bindC) {
    Slot slot = descriptors.temporaryLike(withRank(dummy, comp.shapes.rankOf(actual)));
    if (!isVariable) {
      pointers.pointTo(slot, actual, NONE);
      return slot;
    }
    Slot original = slotOf(actual);
    if (bindC && syms.intent(dummy) == Intent.OUT && syms.has(dummy, SymFlag.ALLOCATABLE)) {
      lifetimes.release(original);
    }
    View before = variables.view(original);
    descriptors.associate(slot, (View) dynamicTypes.partOfType(before, syms.type(dummy)));
    if (syms.intent(dummy) != Intent.IN) {
      int length =
          types.hasLengthForm(syms.type(dummy), LengthForm.DEFERRED) ? NONE : before.length();
      cleanups.add(() -> descriptors.associate(original, variables.resultView(slot, length)));
    }
    return slot;
  }

  /** A dummy that is like one of assumed rank, but has the rank of its argument. */
  private @SymId int withRank(@SymId int dummy, int rank) {
    if (syms.form(dummy) != ArrayForm.ASSUMED_RANK) {
      return dummy;
    }
    int ranked = comp.symbols.temporary(syms.name(dummy), syms.type(dummy), syms.owner(dummy));
    syms.set(ranked, syms.has(dummy, SymFlag.POINTER) ? SymFlag.POINTER : SymFlag.ALLOCATABLE);
    syms.setForm(ranked, ArrayForm.DEFERRED);
    syms.setShape(ranked, comp.shapes.deferred(rank));
    return ranked;
  }
}
