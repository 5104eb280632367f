package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** What the end of an object's life may do, for the rules of pure procedures and constructs. */
public final class Finalization {
  private record Part(@SymId int type, int rank) {}

  private final Compilation comp;
  private final Sym syms;

  public Finalization(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  /** Whether an object is polymorphic, or owns a polymorphic component at any depth. */
  public boolean reachesPolymorphic(@DtypeId int type) {
    return TypeWalker.any(comp, type, this::isOwned, comp.types::isPolymorphic);
  }

  /** An impure final subroutine of the object's declared type or of a component's; or NONE. */
  public @SymId int impureSubroutine(@DtypeId int type, int rank) {
    Set<Part> seen = new HashSet<>();
    Deque<Part> pending = new ArrayDeque<>();
    add(type, rank, pending);
    while (!pending.isEmpty()) {
      Part part = pending.pop();
      if (!seen.add(part)) {
        continue;
      }
      int chosen = subroutineFor(part);
      if (chosen != NONE && !syms.has(chosen, SymFlag.PURE)) {
        return chosen;
      }
      for (int component : syms.members(part.type())) {
        if (isOwned(component)) {
          boolean isParent = syms.has(component, SymFact.PARENT);
          add(syms.type(component), isParent ? part.rank() : comp.symbols.rank(component), pending);
        }
      }
    }
    return NONE;
  }

  private void add(@DtypeId int type, int rank, Deque<Part> pending) {
    if (comp.types.isDerived(type)) {
      pending.push(new Part(comp.dtypes.derivedSym(type), rank));
    }
  }

  private @SymId int subroutineFor(Part part) {
    int general = NONE;
    for (int subroutine : syms.finals(part.type())) {
      int dummy = syms.membersAt(subroutine, 0);
      if (syms.has(subroutine, SymFlag.ELEMENTAL) || syms.form(dummy) == ArrayForm.ASSUMED_RANK) {
        general = subroutine;
      } else if (comp.symbols.rank(dummy) == part.rank()) {
        return subroutine;
      }
    }
    return general;
  }

  private boolean isOwned(@SymId int component) {
    return !syms.has(component, SymFlag.POINTER);
  }
}
