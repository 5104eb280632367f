package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Which statements a kind of scope may hold, and what may be said only once in it. */
final class StatementPlaces extends DeclarationCheck {
  private final ConstraintMessages messages;
  private final Scope scope;
  private final SymKind kind;
  private boolean hasDefaultAccess;

  StatementPlaces(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    messages = context.constraints;
    kind = syms.kind(scope.owner());
  }

  void check(@SynId int[] specifications, @SynId int[] executables) {
    for (int statement : specifications) {
      checkPlace(statement);
      checkRepetition(statement);
    }
    for (int statement : executables) {
      checkPlace(statement);
    }
    int namesake = scope.lookupLocal(syms.name(scope.owner()));
    if (namesake != NONE
        && (kind == SymKind.MODULE
            || (kind == SymKind.PROGRAM && !syms.name(namesake).equals("main")))) {
      comp.messages.nonstandard(
          syms.position(namesake), "an entity with the name of its program unit");
    }
  }

  private void checkPlace(@SynId int written) {
    int statement = syn.is(written, SynKind.LABELED) ? syn.labeledStatement(written) : written;
    SynKind what = syn.kind(statement);
    int position = syn.position(statement);
    boolean isInterface = syms.has(scope.owner(), SymFlag.INTERFACE_BODY);
    if (kind == SymKind.BLOCK && (what == SynKind.EQUIVALENCE || what == SynKind.NAMELIST)) {
      messages.outOfPlace(position, what.name(), "in a BLOCK"); // C1107
    } else if (isInterface || kind == SymKind.MODULE || kind == SymKind.BLOCK_DATA) {
      String place =
          isInterface
              ? "in an interface body"
              : kind == SymKind.MODULE ? "in a module" : "in BLOCK DATA";
      if (!syn.isSpecification(statement) && what != SynKind.CONTINUE) {
        // C1403, C1411, C1415, C1506
        messages.outOfPlace(position, "an executable statement or a statement function", place);
      } else if (what == SynKind.FORMAT
          || (isInterface && what == SynKind.DATA)
          || (kind == SymKind.BLOCK_DATA
              && (what == SynKind.INTERFACE || what == SynKind.NAMELIST))) {
        messages.outOfPlace(position, what.name(), place); // C1403, C1411, C1415, C1506
      }
    }
    if (what == SynKind.INTERFACE && syn.interfaceIsAbstract(statement)) {
      for (int body : syn.interfaceBodies(statement)) {
        if (SeparateProcedure.isMarked(context, body)) {
          messages.outOfPlace(syn.position(body), "MODULE", "in an abstract interface"); // C1556
        }
      }
    }
  }

  private void checkRepetition(@SynId int statement) {
    switch (syn.kind(statement)) {
      case TYPE_DECLARATION ->
          checkAttributes(
              syn.typeDeclarationAttributes(statement),
              syn.typeDeclarationEntitiesCount(statement));
      case PROCEDURE_DECLARATION ->
          checkAttributes(
              syn.procedureDeclarationAttributes(statement),
              syn.procedureDeclarationEntitiesCount(statement));
      case ATTRIBUTE_STATEMENT -> attributeStatement(statement);
      case TYPE_DEFINITION -> typeDefinition(statement);
      default -> {}
    }
  }

  private void attributeStatement(@SynId int statement) {
    int attribute = syn.attributeStatementAttribute(statement);
    int count =
        syn.attributeStatementEntitiesCount(statement)
            + syn.attributeStatementBlocksCount(statement);
    checkAttributes(new @SynId int[] {attribute}, count);
    SynAttribute which = syn.attributeWhich(attribute);
    if (count == 0 && (which == SynAttribute.PUBLIC || which == SynAttribute.PRIVATE)) {
      if (hasDefaultAccess) {
        messages.repeated(syn.position(statement), "the default accessibility");
      }
      hasDefaultAccess = true;
    } else if (count == 0 && which == SynAttribute.SAVE && kind == SymKind.BLOCK) {
      messages.outOfPlace(syn.position(statement), "SAVE without a list", "in a BLOCK");
    }
  }

  private void checkAttributes(@SynId int[] attributes, int entityCount) {

    for (int attribute : attributes) {
      SynAttribute which = syn.attributeWhich(attribute);
      if (context.find(attributes, which) != attribute) {
        messages.repeated(syn.position(attribute), which.name());
      } else if (which == SynAttribute.BIND
          && entityCount > 1
          && syn.attributeValue(attribute) != NONE) {
        messages.labelShared(syn.position(attribute));
      }
    }
  }

  private void typeDefinition(@SynId int definition) {
    requireDistinct(syn.typeDefinitionAttributes(definition));
    SynList marks = new SynList();
    boolean hasComponent = false;
    for (int statement : syn.typeDefinitionComponents(definition)) {
      if (!syn.is(statement, SynKind.ATTRIBUTE_STATEMENT)) {
        checkRepetition(statement);
        hasComponent |=
            !context.parameterized.declaresParameters(statement)
                && !syn.is(statement, SynKind.DIRECTIVE);
      } else if (hasComponent) {
        // 7.5.2.1
        messages.outOfPlace(syn.position(statement), "PRIVATE or SEQUENCE", "after a component");
      } else {
        marks.add(syn.attributeStatementAttribute(statement));
      }
    }
    requireDistinct(marks.toArray());
    for (int statement : syn.typeDefinitionBindings(definition)) {
      if (syn.is(statement, SynKind.BINDINGS)) {
        requireDistinct(syn.bindingsAttributes(statement));
      }
    }
  }

  private void requireDistinct(@SynId int[] attributes) {
    for (int attribute : attributes) {
      if (context.find(attributes, syn.attributeWhich(attribute)) != attribute) {
        messages.repeated(syn.position(attribute), syn.attributeWhich(attribute).name());
      }
    }
  }
}
