package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Collection;
import org.jflang.flang1.modfile.IntrinsicModules;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SynId;

/** The names that one specification part declares, and the rule that each is declared once. */
final class DeclaredEntities extends DeclarationCheck {
  private final Scope scope;
  private final SymMap<Entity> bySymbol = new SymMap<>();

  DeclaredEntities(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
  }

  /** In the order of their first mention. */
  Collection<Entity> all() {
    return bySymbol.values();
  }

  /** Null for a symbol that is not an entity of this scope. */
  Entity of(@SymId int sym) {
    return bySymbol.get(sym);
  }

  /**
   * The entity of a NAME, made on first mention. If the name is something else's, the result is a
   * stand-in that nothing looks at again.
   */
  Entity named(@SynId int name) {
    Entity known = bySymbol.get(scope.lookupLocal(context.text(name)));
    if (known != null) {
      return known;
    }
    int sym = declare(name, SymKind.UNKNOWN);
    Entity entity = new Entity(sym, syn.position(name));
    if (!syms.has(sym, SymFact.ERRONEOUS)) {
      bySymbol.put(sym, entity);
    }
    return entity;
  }

  /** The same for a function's result, which hides a module's interface for that very function. */
  Entity result(@SynId int name) {
    String text = context.text(name);
    if (scope.lookupLocal(text) == NONE) {
      int sym = scope.declare(text, SymKind.UNKNOWN, syn.position(name));
      bySymbol.put(sym, new Entity(sym, syn.position(name)));
    }
    return named(name);
  }

  /**
   * A new symbol for a NAME. If the name is taken, the symbol is ERRONEOUS and outside the scope. A
   * generic may share its name with a procedure, a type or generics from modules.
   */
  @SymId
  int declare(@SynId int name, SymKind kind) {
    String text = context.text(name);
    int position = syn.position(name);
    for (int earlier : scope.entities(text)) {
      if (clash(earlier, kind) && !IntrinsicModules.yields(syms, earlier)) {
        if (isUsed(earlier, text)) {
          context.nameMessages.redeclaresUsed(position, text, syms.name(syms.owner(earlier)));
        } else {
          context.redefined(earlier, position);
        }
        int standIn = comp.symbols.create(text, kind, scope.owner(), position);
        syms.set(standIn, SymFact.ERRONEOUS);
        return standIn;
      }
    }
    return scope.declare(text, kind, position);
  }

  /** A STRUCTURE may share its name with a variable, and then goes by {@link #structureName}. */
  @SymId
  int declareStructure(@SynId int name) {
    String text = context.text(name);
    return of(scope.lookupLocal(text)) != null && scope.lookupLocal(structureName(text)) == NONE
        ? scope.declare(structureName(text), SymKind.TYPE, syn.position(name))
        : declare(name, SymKind.TYPE);
  }

  static String structureName(String name) {
    return "/" + name + "/";
  }

  private boolean clash(@SymId int earlier, SymKind kind) {
    if (kind == SymKind.GENERIC) {
      // An entity that is still UNKNOWN may be an interface body or an intrinsic.
      return switch (syms.kind(earlier)) {
        case GENERIC, PROCEDURE, INTRINSIC, TYPE, UNKNOWN -> false;
        default -> true;
      };
    }
    return syms.kind(earlier) != SymKind.GENERIC || kind == SymKind.NAMELIST;
  }

  private boolean isUsed(@SymId int sym, String name) {
    for (int used : scope.used().find(name)) {
      if (used == sym) {
        return true;
      }
    }
    return false;
  }
}
