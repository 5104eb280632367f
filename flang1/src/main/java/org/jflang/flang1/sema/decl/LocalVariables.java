package org.jflang.flang1.sema.decl;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;

/**
 * The variables of one scope that have storage: which are saved, and in what order they are made.
 */
final class LocalVariables extends DeclarationCheck {
  private final Scope scope;
  private final DeclaredEntities entities;

  /** Each entity comes after those that its bounds and length need. */
  private final SymList completionOrder = new SymList();

  LocalVariables(DeclarationContext context, Scope scope, DeclaredEntities entities) {
    super(context);
    this.scope = scope;
    this.entities = entities;
  }

  void completed(@SymId int sym) {
    completionOrder.add(sym);
  }

  void saveIfAllowed(@SymId int sym) {
    Entity entity = entities.of(sym);
    if (hasStorage(sym)
        && !syms.has(sym, SymFlag.DUMMY)
        && !syms.has(sym, SymFlag.RESULT)
        && !syms.has(sym, SymFlag.AUTOMATIC)
        && !syms.has(sym, SymFlag.CRAY_POINTEE)
        && !syms.has(sym, SymFlag.ASSOCIATE_NAME)
        && (entity == null || !entity.inCommon)
        && !EntityRules.isAutomatic(comp, sym)) {
      syms.set(sym, SymFlag.SAVE);
    }
  }

  private boolean hasStorage(@SymId int sym) {
    return comp.symbols.is(sym, SymKind.VARIABLE)
        || (comp.symbols.is(sym, SymKind.PROCEDURE) && syms.has(sym, SymFlag.POINTER));
  }

  /** Gives the scope's owner its locals. */
  void list() {
    SymSet rest = new SymSet();
    for (int sym : scope.declared()) {
      if (isLocal(sym)) {
        rest.add(sym);
      }
    }
    SymList locals = new SymList();
    for (int sym : rest.toArray()) {
      if (syms.has(sym, SymFlag.DUMMY) && entities.of(sym) == null) {
        locals.add(sym); // MODULE PROCEDURE has brought it, complete.
        rest.remove(sym);
      }
    }
    for (int sym : completionOrder.toArray()) {
      if (rest.remove(sym)) {
        locals.add(sym);
      }
    }
    locals.addAll(rest.toArray());
    syms.setLocals(scope.owner(), locals.toArray());
  }

  private boolean isLocal(@SymId int sym) {
    return switch (syms.kind(sym)) {
      case COMMON -> syms.membersCount(sym) > 0;
      case EQUIVALENCE -> true;
      case VARIABLE, PROCEDURE -> hasStorage(sym) || syms.has(sym, SymFlag.DUMMY);
      default -> false;
    };
  }
}
