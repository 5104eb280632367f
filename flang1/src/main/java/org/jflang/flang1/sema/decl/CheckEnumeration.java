package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/**
 * One ENUM, BIND(C) or ENUMERATION TYPE. Each value may depend on the one before. The type, if it
 * has a name, is held as a derived type with one integer component that no program can name.
 */
final class CheckEnumeration extends DeclarationCheck {
  private final Scope scope;
  private final @SynId int definition;
  private final @SynId int[] items;
  private final SymList enumerators = new SymList();
  private boolean evaluated;

  CheckEnumeration(DeclarationContext context, Scope scope, @SynId int definition) {
    super(context);
    this.scope = scope;
    this.definition = definition;
    items = syn.enumEnumerators(definition);
  }

  void declare(DeclaredEntities entities, Accessibility accessibility) {
    if (items.length == 0) {
      context.constraints.noEnumerators(syn.position(definition));
    }
    int name = syn.enumName(definition);
    int type = name == NONE ? NONE : defineType(entities.declare(name, SymKind.TYPE));
    @SynId int[] attributes = syn.enumAttributes(definition);
    accessibility.declare(name, attributes);
    for (int item : items) {
      int enumerator = entities.declare(syn.entityName(item), SymKind.CONSTANT);
      enumerators.add(enumerator);
      if (syn.enumInteroperable(definition)) {
        scope.completeOnDemand(enumerator, this::evaluate);
        context.expressions.associationRules.noteEnumerator(enumerator, type);
      } else {
        accessibility.declareDefault(syn.entityName(item), attributes);
        number(enumerator, item, type);
      }
    }
  }

  private @SymId int defineType(@SymId int type) {
    int component = comp.symbols.create("%value", SymKind.COMPONENT, type, syms.position(type));
    syms.setType(component, types.integer(Integer.BYTES));
    syms.setMembers(type, new @SymId int[] {component});
    comp.layout.placeMembers(type);
    syms.set(type, SymFlag.ENUM);
    if (syn.enumInteroperable(definition)) {
      syms.set(type, SymFlag.BIND_C);
    } else {
      syms.setEnumerators(type, items.length);
    }
    return type;
  }

  /** Gives the latest enumerator of an enumeration type its place as its value. */
  private void number(@SymId int enumerator, @SynId int item, @SymId int type) {
    if (syn.entityInitial(item) != NONE) {
      context.entityMessages.enumeratorValue(syn.position(item), syms.name(enumerator));
    }
    if (type == NONE) {
      context.spoil(enumerator);
      return;
    }
    int value = comp.build.enumValue(types.derived(type), comp.build.index(enumerators.size()));
    syms.setType(enumerator, comp.ast.type(value));
    syms.setValue(enumerator, comp.ast.alias(value));
  }

  private void evaluate() {
    if (evaluated) {
      return;
    }
    evaluated = true;
    int type = types.integer(Integer.BYTES);
    long next = 0;
    for (int i = 0; i < items.length; i++) {
      int enumerator = enumerators.get(i);
      int written = syn.entityInitial(items[i]);
      int given = written == NONE ? NONE : context.expressions.constant(scope, written);
      if (comp.ast.type(given) == types.typeless) {
        given = context.expressions.asInteger(given, syn.position(written));
      }
      if (comp.constants.isInteger(given)) {
        next = comp.constants.longOf(given);
      }
      boolean isOther = comp.ast.alias(given) != NONE && !comp.constants.isInteger(given);
      if (isOther || next != (int) next) {
        context.entityMessages.enumeratorRange(syn.position(items[i]), syms.name(enumerator));
        next = 0;
      }
      syms.setType(enumerator, type);
      syms.setValue(enumerator, comp.constants.integer(type, next++));
    }
  }
}
