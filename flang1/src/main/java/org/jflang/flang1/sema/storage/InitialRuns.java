package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.SymId;

/** Adds parts to initial values, joining equal neighbours into one run. */
final class InitialRuns {
  private final Compilation comp;
  private final Sym syms;

  // The run that may still grow.
  private @SymId int variable;
  private @ConstId int value;
  private long start;
  private long end;
  private long count;

  InitialRuns(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  void add(@SymId int target, long offset, @ConstId int element, long elementBytes, long copies) {
    if (target != variable || element != value || offset != end) {
      flush();
      variable = target;
      value = element;
      start = offset;
    }
    count += copies;
    end = offset + copies * elementBytes;
  }

  void flush() {
    if (count > 0) {
      if (syms.initial(variable) == NONE && defaultOf(variable) != NONE) {
        addDefault(variable);
      }
      syms.setInitial(variable, comp.initials.create(syms.initial(variable), start, value, count));
    }
    variable = NONE;
    count = 0;
  }

  /** The value that its type gives each element of a variable, or NONE. */
  @ConstId
  int defaultOf(@SymId int object) {
    int type = syms.type(object);
    return comp.types.isDerived(type) && comp.layout.representation(object) == Representation.DIRECT
        ? syms.value(comp.dtypes.derivedSym(type))
        : NONE;
  }

  void addDefault(@SymId int object) {
    long size = comp.shapes.constantSize(syms.shape(object));
    syms.setInitial(object, comp.initials.create(NONE, 0, defaultOf(object), size));
  }
}
