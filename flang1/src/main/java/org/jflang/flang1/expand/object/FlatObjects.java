package org.jflang.flang1.expand.object;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.abi.TypeParts;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Assigns and ends inline a scalar whose type owns only a few allocatables. Strings, vectors and
 * polymorphic values in a wrapper are the commonest objects, and this is all they need.
 */
final class FlatObjects extends AbstractExpander {
  private static final int MOST_PARTS = 4;

  private final ArrayValues values;
  private final Variables variables;
  private final TypeParts typeParts;
  private final ManagedObjects objects;

  FlatObjects(
      ProcedureContext context,
      ArrayValues values,
      Variables variables,
      ManagedObjects objects,
      TypeParts typeParts) {
    super(context);
    this.values = values;
    this.variables = variables;
    this.objects = objects;
    this.typeParts = typeParts;
  }

  boolean canEnd(View object) {
    int type = object.type();
    return object.isScalar()
        && types.isDerived(type)
        && !types.isPolymorphic(type)
        && !types.hasLengths(type)
        && partsOf(object).size() <= MOST_PARTS
        && partsOf(object).stream()
            .allMatch(part -> syms.has(part.component(), SymFlag.ALLOCATABLE))
        && !hasFinalOfAnyRank(object);
  }

  private boolean hasFinalOfAnyRank(View object) {
    for (int subroutine : finalsOf(object)) {
      if (takesAnyRank(subroutine)) {
        return true;
      }
    }
    return false;
  }

  boolean canAssign(View object) {
    return canEnd(object) && partsOf(object).stream().allMatch(TypeParts.Part::isPlain);
  }

  private @SymId int[] finalsOf(View object) {
    return syms.finals(comp.dtypes.derivedSym(object.type()));
  }

  private @SymId int dummyOf(@SymId int subroutine) {
    return syms.membersAt(comp.symbols.interfaceOf(subroutine), 0);
  }

  private boolean takesAnyRank(@SymId int subroutine) {
    return syms.form(dummyOf(subroutine)) == ArrayForm.ASSUMED_RANK;
  }

  /** Calls the final subroutine for scalars, if there is one. */
  private void callFinal(View object) {
    for (int subroutine : finalsOf(object)) {
      if (comp.symbols.rank(dummyOf(subroutine)) == 0) {
        @AstId int[] arguments = {object.address()};
        emit.callProcedure(
            NONE, ops.addressOf(subroutine), comp.symbols.interfaceOf(subroutine), arguments);
      }
    }
  }

  private List<TypeParts.Part> partsOf(View object) {
    return typeParts.of(comp.dtypes.derivedSym(object.type())).list();
  }

  private @AstId int at(View object, long offset) {
    return ops.offset(object.address(), build.index(offset));
  }

  private Slot slot(View object, TypeParts.Part part) {
    return new Slot(part.component(), at(object, part.offset()), object.origin());
  }

  private @AstId int data(View object, TypeParts.Part part) {
    return dataAddress(slot(object, part));
  }

  /** Gives the status. */
  @AstId
  int tryEnd(View unpinned, boolean finalizes) {
    View object = values.pin(unpinned);
    if (finalizes) {
      callFinal(object);
    }
    int success = build.integer(types.integer(4), 0);
    int status = canAssign(object) ? success : emit.variableHolding("status", success);
    for (TypeParts.Part part : partsOf(object)) {
      int data = data(object, part);
      emit.ifThen(
          ops.and(ops.notNull(data), ops.equal(status, success)),
          () -> {
            if (!part.isPlain()) {
              View held = variables.view(slot(object, part));
              emit.assign(status, objects.tryDestroyAtRunTime(held, finalizes));
            }
            emit.ifThen(
                ops.equal(status, success),
                () -> {
                  emit.runtime(RuntimeEntry.FREE, data);
                  emit.assign(data, build.nullAddress);
                });
          });
    }
    return status;
  }

  /** Both are pinned. The other arguments are those of {@link ManagedObjects#assign}. */
  void assign(View target, View source, @AstId int finalizesFirst, boolean sourceEnds) {
    if (finalsOf(target).length > 0) {
      emit.ifThen(
          ops.and(finalizesFirst, ops.binary(Operator.NE, target.address(), source.address())),
          () -> callFinal(target));
    }
    // A final subroutine must find its object whole.
    if (sourceEnds && finalsOf(target).length == 0) {
      move(target, source);
    } else {
      copy(target, source);
    }
  }

  /** The source is left owning nothing. */
  private void move(View target, View source) {
    tryEnd(target, false);
    emit.copyBytes(target.address(), source.address(), values.elementBytes(target), false);
    for (TypeParts.Part part : partsOf(target)) {
      int data = data(source, part);
      // A constant owns nothing, and cannot be written to.
      emit.ifThen(ops.notNull(data), () -> emit.assign(data, build.nullAddress));
    }
  }

  /** They may be the same object. */
  private void copy(View target, View source) {
    long done = 0;
    for (TypeParts.Part part : partsOf(target)) {
      copyGap(target, source, done, part.offset());
      int component = part.component();
      boolean isBare = comp.layout.representation(component) == Representation.ADDRESS;
      int status =
          emit.runtime(
              RuntimeEntry.OBJECT_ASSIGN_ALLOCATABLE,
              at(target, part.offset()),
              at(source, part.offset()),
              build.index(comp.symbols.rank(component)),
              build.index(isBare ? comp.layout.elementBytes(syms.type(component)) : -1));
      objects.require(status, target);
      done = part.offset() + comp.layout.storageBytes(component);
    }
    copyGap(target, source, done, comp.layout.elementBytes(target.type()));
  }

  private void copyGap(View target, View source, long start, long end) {
    emit.copyBytes(at(target, start), at(source, start), build.index(end - start), true);
  }
}
