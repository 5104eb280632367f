package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.expr.CheckCoarrays;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** What the attributes of a derived type ask of each other, and of its components. */
final class TypeRules extends DeclarationCheck {
  private final ConstraintMessages messages;
  private final Scope scope;
  private final @SymId int type;

  TypeRules(DeclarationContext context, Scope scope, @SymId int type) {
    super(context);
    this.scope = scope;
    this.type = type;
    messages = context.constraints;
  }

  void check(@SynId int definition) {
    String other = whyExtensible();
    if (!context.isExtensible(type) && !other.isEmpty()) {
      // C739, C740, C1803
      messages.conflict(
          syms.position(type),
          syms.name(type),
          syms.has(type, SymFlag.SEQUENCE) ? "SEQUENCE" : "BIND(C)",
          other);
    } else if (syms.has(type, SymFlag.BIND_C) && syms.has(type, SymFlag.SEQUENCE)) {
      messages.conflict(syms.position(type), syms.name(type), "BIND(C)", "SEQUENCE"); // C1801

    } else if (syms.has(type, SymFlag.BIND_C)) {
      new Interoperability(context, scope).checkComponents(type);
    }
    checkExtension();
    if (!context.isExtensible(type) && syms.membersCount(type) == 0) {
      messages.emptyType(syms.position(type), syms.name(type));
    }
    for (int component : syms.members(type)) {
      if (syms.has(component, SymFlag.CONTIGUOUS)
          && !(syms.has(component, SymFlag.POINTER) && syms.shape(component) != NONE)) {
        context.entityMessages.contiguousMisplaced(syms.position(component), syms.name(component));
      }
    }
    if (!comp.symbols.is(scope.owner(), SymKind.MODULE)) {
      for (int statement : syn.typeDefinitionComponents(definition)) {
        refusePrivate(statement);
      }
      for (int statement : syn.typeDefinitionBindings(definition)) {
        refusePrivate(statement);
      }
    }
  }

  private String whyExtensible() {
    if (syms.has(type, SymFlag.ABSTRACT)) {
      return "ABSTRACT";
    }
    return types.parentOf(type) == NONE ? "" : "an extension";
  }

  private void refusePrivate(@SynId int statement) {
    syn.forEachChild(
        statement,
        part -> {
          if (syn.is(part, SynKind.ATTRIBUTE) && syn.attributeWhich(part) == SynAttribute.PRIVATE) {
            // C771, C772, C817
            messages.outOfPlace(syn.position(part), "PRIVATE", "in a type that no module defines");
          }
        });
  }

  /** Whether a derived type is written with a length parameter that is not assumed or deferred. */
  static boolean givesLength(Compilation comp, @DtypeId int type) {
    for (int length :
        comp.argt.arguments(comp.types.isDerived(type) ? comp.dtypes.derivedLengths(type) : NONE)) {
      if (length != NONE) {
        return true;
      }
    }
    return false;
  }

  private void checkExtension() {
    int parent = types.parentOf(type);
    if (parent == NONE) {
      return;
    }
    CheckCoarrays coarrays = context.expressions.coarrays;
    for (int component : syms.members(type)) {
      boolean addsCoarray =
          comp.symbols.corank(component) > 0 || types.holdsCoarray(syms.type(component));
      boolean addsControl =
          !syms.has(component, SymFlag.POINTER)
              && comp.symbols.corank(component) == 0
              && !coarrays.controlTypeWithin(syms.type(component)).isEmpty();
      if ((addsCoarray && !syms.has(parent, SymFact.HOLDS_COARRAY))
          || (addsControl && coarrays.controlTypeWithin(types.derived(parent)).isEmpty())) {
        messages.extensionAdds(syms.position(component), syms.name(component), syms.name(parent));
      }
    }
  }
}
