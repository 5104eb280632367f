package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.SymId;

/** Notes on a newly defined type what copying, assigning and ending its values may involve. */
final class TypeProperties {
  private final Compilation comp;
  private final Sym syms;

  TypeProperties(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  void note(@SymId int type) {
    for (int component : syms.members(type)) {
      if (!syms.has(component, SymFlag.POINTER)) {
        noteComponent(type, component);
      }
    }
  }

  private void noteComponent(@SymId int type, @SymId int component) {
    int declared = syms.type(component);
    int inner = comp.types.isDerived(declared) ? comp.dtypes.derivedSym(declared) : NONE;
    boolean isAllocatable = syms.has(component, SymFlag.ALLOCATABLE);
    if (isAllocatable || syms.has(inner, SymFact.OWNS_STORAGE)) {
      syms.set(type, SymFact.OWNS_STORAGE);
    }
    if (comp.symbols.corank(component) > 0 || comp.types.holdsCoarray(declared)) {
      syms.set(type, SymFact.HOLDS_COARRAY);
    }
    boolean isAlwaysThere = !isAllocatable || syms.has(component, SymFact.SIZED_BY_LENGTH);
    if (isAlwaysThere && syms.has(inner, SymFact.HAS_LENGTHS)) {
      syms.set(type, SymFact.HAS_LENGTHS);
    }
    if (isAlwaysThere && syms.has(inner, SymFact.FINALIZABLE)) {
      syms.set(type, SymFact.FINALIZABLE);
    }
    // Nothing is known yet of an extension, or of a type that is defined further on.
    boolean isOpen =
        comp.types.isPolymorphic(declared) || (inner != NONE && syms.alignment(inner) == 0);
    if (isOpen || syms.has(inner, SymFact.ASSIGNS_COMPONENTS) || bindsAssignment(inner)) {
      syms.set(type, SymFact.ASSIGNS_COMPONENTS);
    }
  }

  private boolean bindsAssignment(@SymId int type) {
    for (int ancestor = type; ancestor != NONE; ancestor = comp.types.parentOf(ancestor)) {
      for (int generic : syms.generics(ancestor)) {
        if (syms.name(generic).equals(GenericRules.ASSIGNMENT)) {
          return true;
        }
      }
    }
    return false;
  }
}
