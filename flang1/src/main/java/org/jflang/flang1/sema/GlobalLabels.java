package org.jflang.flang1.sema;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.sema.decl.ConstraintMessages;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;

/** No two procedures or variables that one file defines may have one binding label. */
final class GlobalLabels {
  private final Compilation comp;
  private final Sym syms;
  private final Set<String> labels = new HashSet<>();

  GlobalLabels(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  /** For a program unit that has been checked, with all that it contains. */
  void add(@SymId int unit) {
    if (comp.symbols.is(unit, SymKind.MODULE)) {
      for (int local : syms.locals(unit)) {
        if (comp.symbols.is(local, SymKind.VARIABLE)) {
          define(local);
        }
      }
      for (int procedure : syms.contained(unit)) {
        add(procedure);
      }
    } else if (syms.first(unit) != NONE) {
      for (int entry : new Body(comp, unit).entries()) {
        define(entry);
      }
    }
  }

  private void define(@SymId int sym) {
    String label = syms.linkName(sym);
    if (syms.has(sym, SymFlag.BIND_C) && !label.isEmpty() && !labels.add(label)) {
      new ConstraintMessages(comp.diagnostics)
          .repeated(syms.position(sym), "the binding label '" + label + "'");
    }
  }
}
