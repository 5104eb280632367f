package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * Holds a specification part to the order that the standard asks for. Declarations are evaluated on
 * demand, so nothing else notices their order.
 */
final class StatementOrder extends DeclarationCheck {
  private final ConstraintMessages messages;
  private final Scope scope;

  /** The constants, types and names of PROCEDURE statements that are yet to be defined. */
  private final Set<String> undefined = new HashSet<>();

  /** The names whose type declarations are yet to come. */
  private final Set<String> untyped = new HashSet<>();

  StatementOrder(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    messages = context.constraints;
  }

  void check(@SynId int[] statements) {
    for (int statement : statements) {
      if (syn.is(statement, SynKind.TYPE_DEFINITION)) {
        undefined.add(context.text(syn.typeDefinitionName(statement)));
      }
      if (syn.is(statement, SynKind.PROCEDURE_DECLARATION)) {
        for (int item : syn.procedureDeclarationEntities(statement)) {
          undefined.add(context.text(syn.entityName(item)));
        }
      }
      if (syn.is(statement, SynKind.ENUM) && syn.enumName(statement) != NONE) {
        undefined.add(context.text(syn.enumName(statement)));
      }
      for (int item : itemsOf(statement)) {
        String name = context.text(syn.entityName(item));
        if (definesConstant(item)) {
          undefined.add(name);
        } else if (syn.is(statement, SynKind.TYPE_DECLARATION)) {
          untyped.add(name);
        }
      }
    }
    for (int statement : statements) {

      if (!syn.is(statement, SynKind.TYPE_DEFINITION)) {
        visit(statement, true);
        continue;
      }
      undefined.remove(context.text(syn.typeDefinitionName(statement)));
      int parent = context.find(syn.typeDefinitionAttributes(statement), SynAttribute.EXTENDS);
      if (parent != NONE) {
        use(syn.attributeValue(parent));
      } else if (syn.typeDefinitionParametersCount(statement) == 0) {
        for (int component : syn.typeDefinitionComponents(statement)) {
          visit(component, false);
        }
      }
    }
  }

  private @SynId int[] itemsOf(@SynId int statement) {
    return switch (syn.kind(statement)) {
      case TYPE_DECLARATION -> syn.typeDeclarationEntities(statement);
      case ATTRIBUTE_STATEMENT -> syn.attributeStatementEntities(statement);
      case ENUM -> syn.enumEnumerators(statement);
      default -> new @SynId int[0];
    };
  }

  private boolean definesConstant(@SynId int item) {
    return syn.entityInitial(item) != NONE
        && comp.symbols.is(scope.lookupLocal(context.text(syn.entityName(item))), SymKind.CONSTANT);
  }

  private void visit(@SynId int statement, boolean declaresInScope) {
    if (syn.is(statement, SynKind.PROCEDURE_DECLARATION)) {
      int model = syn.procedureDeclarationModel(statement);
      if (declaresInScope && syn.is(model, SynKind.NAME)) {
        use(model);
      }
      for (int item : syn.procedureDeclarationEntities(statement)) {
        if (declaresInScope) {
          undefined.remove(context.text(syn.entityName(item)));
        }
      }
    } else if (syn.is(statement, SynKind.ENUM)) {
      undefined.remove(context.text(syn.enumName(statement)));
    } else if (syn.is(statement, SynKind.DATA)) {
      for (int set : syn.dataSets(statement)) {
        for (int value : syn.dataSetValues(set)) {
          useConstant(syn.dataValueRepeat(value));
          useConstant(syn.dataValueValue(value));
        }
      }
    }
    if (syn.is(statement, SynKind.TYPE_DECLARATION)) {
      int type = syn.typeDeclarationType(statement);
      if (!syn.is(type, SynKind.DERIVED_TYPE)) {
        useAll(type);
      } else if (!mayReferForward(statement, declaresInScope)) {
        use(syn.derivedTypeName(type));
      }
      for (int attribute : syn.typeDeclarationAttributes(statement)) {
        useAll(attribute);
      }
    }
    for (int item : itemsOf(statement)) {
      String name = context.text(syn.entityName(item));
      if (declaresInScope && definesConstant(item)) {
        undefined.remove(name);
      }
      if (declaresInScope && syn.is(statement, SynKind.TYPE_DECLARATION)) {
        untyped.remove(name);
      }
      useAll(syn.entityShape(item));
      useAll(syn.entityLength(item));
      if (!syn.entityArrow(item)) {
        useAll(syn.entityInitial(item));
      }
    }
  }

  /**
   * The standard allows it for components that are pointers or allocatable; compilers for dummies.
   */
  private boolean mayReferForward(@SynId int statement, boolean declaresInScope) {
    @SynId int[] attributes = syn.typeDeclarationAttributes(statement);
    int first =
        scope.lookupLocal(
            context.text(syn.entityName(syn.typeDeclarationEntitiesAt(statement, 0))));
    return context.find(attributes, SynAttribute.POINTER) != NONE
        || context.find(attributes, SynAttribute.ALLOCATABLE) != NONE
        || (declaresInScope && (syms.has(first, SymFlag.DUMMY) || syms.has(first, SymFlag.RESULT)));
  }

  private void useConstant(@SynId int written) {
    if (syn.is(written, SynKind.NAME) && undefined.contains(context.text(written))) {
      use(written);
    }
  }

  private void useAll(@SynId int written) {
    SynList pending = new SynList();
    if (written != NONE) {
      pending.add(written);
    }
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      switch (syn.kind(node)) {
        case NAME -> use(node);
        case COMPONENT -> pending.add(syn.componentBase(node));
        case KEYWORD -> pending.add(syn.keywordValue(node));
        case IMPLIED_DO -> {}
        default -> syn.forEachChild(node, pending::add);
      }
    }
  }

  private void use(@SynId int name) {
    String text = context.text(name);
    int sym = scope.lookupLocal(text);
    if (syms.has(sym, SymFact.ERRONEOUS)) {
      return;
    }
    if (undefined.remove(text)) {
      messages.usedTooEarly(syn.position(name), text);
      comp.notes.declaration(sym);
    } else if (untyped.remove(text)
        && comp.symbols.is(sym, SymKind.VARIABLE)
        && syms.type(sym) != scope.implicitType(text)) {
      comp.messages.nonstandard(
          syn.position(name), "using '" + text + "' before its type is declared");
    }
  }
}
