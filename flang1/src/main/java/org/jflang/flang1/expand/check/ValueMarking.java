package org.jflang.flang1.expand.check;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.Marks;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.Mark;
import org.jflang.shared.runtime.RuntimeEntry;

/** Writes the marks of {@code -fcheck=undefined} into storage that has no value yet. */
final class ValueMarking extends AbstractExpander {
  /** Up to this size a number's mark is written inline. */
  private static final int MOST_INLINE_BYTES = 32;

  private final ArrayValues values;
  private final Variables variables;
  private final Marks marks;

  ValueMarking(ProcedureContext context, ArrayValues values, Variables variables) {
    super(context);
    this.values = values;
    this.variables = variables;
    marks = new Marks(comp);
  }

  /** Marks all that has no default value. */
  void mark(View object) {
    int type = object.type();
    mark(object, types.isDerived(type) ? syms.value(comp.dtypes.derivedSym(type)) : NONE);
  }

  private void mark(View object, @ConstId int defaults) {
    int type = object.type();
    if (!hasMarks(type, defaults)) {
      return;
    }
    if (marks.of(type) != null && (object.isScalar() || object.contiguous())) {
      fill(object);
      return;
    }
    values.forEachElement(
        object,
        element -> {
          if (marks.of(type) != null) {
            fill(element);
            return;
          }
          @SymId int[] components = syms.members(comp.dtypes.derivedSym(type));
          for (int i = 0; i < components.length; i++) {
            if (!hasMarks(components[i], defaults, i)) {
              continue;
            }
            Slot slot = variables.slot(element, components[i]);
            if (syms.has(components[i], SymFlag.POINTER)) {
              markPointer(slot);
            } else {
              mark(variables.view(slot), defaultOf(defaults, i));
            }
          }
        });
  }

  private @ConstId int defaultOf(@ConstId int structure, int position) {
    int value = structure == NONE ? NONE : comp.consts.structureComponentsAt(structure, position);
    return comp.consts.is(value, ConstKind.ARRAY) && comp.constants.uniformValue(value) != NONE
        ? comp.constants.uniformValue(value)
        : value;
  }

  private boolean hasMarks(@DtypeId int type, @ConstId int defaults) {
    if (marks.of(type) != null) {
      return defaults == NONE;
    }
    if (!marks.hasMarkedComponents(type)
        || !(defaults == NONE || comp.consts.is(defaults, ConstKind.STRUCTURE))) {
      return false;
    }
    @SymId int[] components = syms.members(comp.dtypes.derivedSym(type));
    for (int i = 0; i < components.length; i++) {
      if (hasMarks(components[i], defaults, i)) {
        return true;
      }
    }
    return false;
  }

  private boolean hasMarks(@SymId int component, @ConstId int defaults, int position) {
    if (syms.has(component, SymFlag.ALLOCATABLE) || comp.symbols.isProcedure(component)) {
      return false;
    }
    return syms.has(component, SymFlag.POINTER)
        ? syms.value(component) == NONE && defaultOf(defaults, position) == NONE
        : hasMarks(syms.type(component), defaultOf(defaults, position));
  }

  private void fill(View data) {
    int bytes = values.bytes(data);
    Mark mark = marks.of(data.type());
    if (mark != Mark.TEXT
        && comp.constants.isInteger(bytes)
        && comp.constants.longOf(bytes) <= MOST_INLINE_BYTES) {
      String image = Marks.bytes(marks.partBytes(data.type()), (int) comp.constants.longOf(bytes));
      emit.copyBytes(data.address(), ops.text(image), bytes, false);
    } else {
      emit.runtime(RuntimeEntry.MARK, data.address(), bytes, build.index(mark.code()));
    }
  }

  void markPointer(Slot pointer) {
    int mark = PointerChecks.undefinedAddress(comp, ops);
    if (mark != NONE) {
      emit.assign(dataAddress(pointer), mark);
    }
  }
}
