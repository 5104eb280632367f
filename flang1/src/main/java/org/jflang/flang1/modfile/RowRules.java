package org.jflang.flang1.modfile;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.TableVerifier;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.target.Target;

/**
 * What rows from a module file must satisfy before the compiler works with them. A breach is an
 * IllegalArgumentException.
 */
@SuppressWarnings("subtyping") // It treats the ids of all tables alike.
final class RowRules {
  private static final List<Integer> CHARACTER_KINDS = List.of(1, 2, 4);

  private final Compilation comp;
  private final SymSet begun = new SymSet();
  private final SymSet finite = new SymSet();

  RowRules(Compilation comp) {
    this.comp = comp;
  }

  void checkRow(Arena table, int id, int row) {
    List<String> faults = new ArrayList<>();
    TableVerifier.checkRow(table, id, faults);
    if (!faults.isEmpty()) {
      throw new IllegalArgumentException(
          "row " + row + " lacks a field, or names the wrong kind of row");
    }
    if (table == comp.dtypes && !hasKnownKind(id)) {
      throw new IllegalArgumentException("row " + row + " has a kind that does not exist");
    }
  }

  private boolean hasKnownKind(int type) {
    Target target = comp.options.target();
    int kind = comp.types.kind(type);
    return switch (comp.dtypes.kind(type)) {
      case INTEGER, UNSIGNED -> target.integerKinds().contains(kind);
      case LOGICAL -> target.logicalKinds().contains(kind);
      case REAL, COMPLEX -> target.realKinds().contains(kind);
      case CHARACTER -> CHARACTER_KINDS.contains(kind);
      default -> true;
    };
  }

  /**
   * For a symbol whose components have been entered: a type may contain neither itself nor an
   * object whose size only its dynamic type tells.
   */
  void checkFinite(@SymId int sym) {
    Sym syms = comp.syms;
    if (!comp.symbols.is(sym, SymKind.TYPE) || finite.contains(sym)) {
      return;
    }
    if (!begun.add(sym)) {
      throw new IllegalArgumentException("the type " + syms.name(sym) + " contains itself");
    }
    for (int component : syms.members(sym)) {
      boolean isHeld =
          syms.has(component, SymFact.PARENT)
              || !(comp.symbols.isPointerOrAllocatable(component)
                  || comp.symbols.isProcedure(component));
      boolean mayBePolymorphic =
          syms.has(component, SymFlag.POINTER)
              || (syms.has(component, SymFlag.ALLOCATABLE)
                  && !syms.has(component, SymFact.SIZED_BY_LENGTH));
      if (!mayBePolymorphic && comp.types.isPolymorphic(syms.type(component))) {
        throw new IllegalArgumentException(
            "the component " + syms.name(component) + " cannot be polymorphic");
      }
      if (isHeld && comp.types.isDerived(syms.type(component))) {
        checkFinite(comp.dtypes.derivedSym(syms.type(component)));
      }
    }
    finite.add(sym);
  }
}
