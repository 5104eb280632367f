package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** The enumerators of one ENUM, BIND(C). Each value may depend on the one before. */
final class Enumeration {
  private final Context context;
  private final Compilation comp;
  private final Syn syn;
  private final Scope scope;
  private final @SynId int[] items;
  private final SymList enumerators = new SymList();
  private boolean evaluated;

  Enumeration(Context context, Scope scope, @SynId int definition) {
    this.context = context;
    this.scope = scope;
    comp = context.comp;
    syn = context.syn;
    items = syn.enumEnumerators(definition);
  }

  void declare(Entities entities) {
    for (int item : items) {
      enumerators.add(entities.declare(syn.entityName(item), SymKind.CONSTANT));
      scope.completeOnDemand(enumerators.last(), this::evaluate);
    }
  }

  private void evaluate() {
    if (evaluated) {
      return;
    }
    evaluated = true;
    int type = comp.types.integer(Integer.BYTES);
    long next = 0;
    for (int i = 0; i < items.length; i++) {
      int enumerator = enumerators.get(i);
      int written = syn.entityInitial(items[i]);
      int given = written == NONE ? NONE : context.expressions.constant(scope, written);
      if (comp.constants.isInteger(given)) {
        next = comp.constants.longOf(given);
      }
      boolean isOther = comp.ast.alias(given) != NONE && !comp.constants.isInteger(given);
      if (isOther || next != (int) next) {
        context.entityMessages.enumeratorRange(syn.position(items[i]), comp.syms.name(enumerator));
        next = 0;
      }
      comp.syms.setType(enumerator, type);
      comp.syms.setValue(enumerator, comp.constants.integer(type, next++));
    }
  }
}
