package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;

/** What PURE and ELEMENTAL ask of the entities of a procedure, and who may be elemental. */
final class PureRules extends DeclarationCheck {
  private final ConstraintMessages messages;
  private final @SymId int procedure;

  PureRules(DeclarationContext context, Scope scope) {
    super(context);
    messages = context.constraints;
    procedure = scope.procedure();
  }

  void check(Entity entity) {
    int sym = entity.sym;
    String name = syms.name(sym);
    boolean isDummy = syms.has(sym, SymFlag.DUMMY);
    boolean isProcedure = comp.symbols.isProcedure(sym);
    boolean isElemental = syms.has(procedure, SymFlag.ELEMENTAL);
    if (isElemental
        && (isDummy || syms.has(sym, SymFlag.RESULT))
        && (isProcedure
            || syms.form(sym) != ArrayForm.SCALAR
            || comp.symbols.isPointerOrAllocatable(sym))) {
      context.procedureMessages.elementalScalar(entity.position, name);
    } else if (isProcedure
        && isDeclaredElemental(sym)
        && (isDummy || syms.has(sym, SymFlag.POINTER))) {
      // C1517
      messages.conflict(
          entity.position,
          name,
          isDummy ? "a dummy procedure" : "a procedure pointer",
          "ELEMENTAL");
    } else if (syms.has(procedure, SymFlag.PURE)) {
      if (comp.symbols.is(sym, SymKind.VARIABLE)) {
        checkVariable(entity);
      } else if (isProcedure && isDummy && !context.expressions.references.has(sym, SymFlag.PURE)) {
        messages.pureNeeded(entity.position, name, "a dummy procedure");
      }
    } else if (isElemental
        && isDummy
        && syms.intent(sym) == Intent.UNSPECIFIED
        && !syms.has(sym, SymFlag.VALUE)) {
      messages.elementalIntent(entity.position, name);
    }
  }

  private boolean isDeclaredElemental(@SymId int sym) {
    return syms.has(comp.symbols.interfaceOf(sym), SymFlag.ELEMENTAL);
  }

  private void checkVariable(Entity entity) {
    int sym = entity.sym;
    String name = syms.name(sym);
    boolean isFunction = syms.has(procedure, SymFlag.FUNCTION);
    Intent intent = syms.intent(sym);
    if (syms.has(sym, SymFlag.SAVE) || syms.has(sym, SymFlag.VOLATILE)) {
      context.procedureMessages.pureState(entity.position, name);
    } else if (syms.has(sym, SymFlag.DUMMY)
        && !syms.has(sym, SymFlag.POINTER)
        && !syms.has(sym, SymFlag.VALUE)
        && (isFunction ? intent != Intent.IN : intent == Intent.UNSPECIFIED)) {
      context.procedureMessages.pureIntent(
          entity.position, name, isFunction ? "INTENT(IN)" : "an INTENT");
    } else if (!syms.has(sym, SymFlag.POINTER)
        && (intent == Intent.OUT || syms.has(sym, SymFlag.RESULT))
        && types.isPolymorphic(syms.type(sym))) {
      messages.pureFinalizes(entity.position, name, "it is polymorphic");
    }
  }

  /** For when the final subroutines of every type in sight are known. */
  void checkFinalization(Entity entity) {
    int sym = entity.sym;
    if (!syms.has(procedure, SymFlag.PURE)
        || !comp.symbols.is(sym, SymKind.VARIABLE)
        || syms.has(sym, SymFlag.POINTER)
        || syms.has(sym, SymFact.ERRONEOUS)
        || syms.has(sym, SymFlag.RESULT)
        || !types.isDerived(syms.type(sym))
        || (syms.has(sym, SymFlag.DUMMY) && syms.intent(sym) != Intent.OUT)) {
      return;
    }
    for (int type = comp.dtypes.derivedSym(syms.type(sym));
        type != NONE;
        type = types.parentOf(type)) {
      for (int finalizer : syms.finals(type)) {
        if (!syms.has(finalizer, SymFlag.PURE)
            && comp.symbols.rank(syms.membersAt(finalizer, 0)) == comp.symbols.rank(sym)) {
          messages.pureFinalizes(
              entity.position,
              syms.name(sym),
              "its final subroutine '" + syms.name(finalizer) + "' is not pure");
        }
      }
    }
  }
}
