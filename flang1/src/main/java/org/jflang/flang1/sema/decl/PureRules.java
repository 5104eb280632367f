package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.sema.expr.Finalization;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.shared.ids.DtypeId;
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
    if (isElemental && syms.has(sym, SymFlag.RESULT)) {
      checkElementalResult(entity);
    }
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
      } else if (isProcedure
          && isDummy
          && syms.has(procedure, SymFlag.SIMPLE)
          && !context.expressions.references.has(sym, SymFlag.SIMPLE)) {
        messages.simpleNeeded(entity.position, name, "a dummy procedure");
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
    } else if (!syms.has(sym, SymFlag.DUMMY)
        && !syms.has(sym, SymFlag.POINTER)
        && startsWithTarget(syms.type(sym))) {
      messages.conflict(
          entity.position,
          name,
          "a variable of a pure procedure",
          "of a type whose pointer has an initial target");
    }
  }

  private boolean startsWithTarget(@DtypeId int declared) {
    return TypeWalker.any(
        comp, declared, component -> !syms.has(component, SymFlag.POINTER), this::hasInitialTarget);
  }

  private boolean hasInitialTarget(@DtypeId int type) {
    for (int component :
        syms.members(types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE)) {
      int value = syms.value(component);
      if (syms.has(component, SymFlag.POINTER)
          && !comp.symbols.isProcedure(component)
          && value != NONE
          && !comp.consts.is(value, ConstKind.NULL)) {
        return true;
      }
    }
    return false;
  }

  /** The length of an elemental function's result must be the same for every element. */
  private void checkElementalResult(Entity entity) {
    int type = syms.type(entity.sym);
    Ast ast = comp.ast;
    AstWalker.walk(
        ast,
        (node, walk) -> {
          if (ast.is(node, AstKind.IDENT)
              && syms.has(ast.identSym(node), SymFlag.DUMMY)
              && syms.owner(ast.identSym(node)) == procedure) {
            messages.elementalLength(entity.position, syms.name(ast.identSym(node)));
          } else if (!ast.is(node, AstKind.INTRINSIC)
              || !context.intrinsics.isInquiry(
                  ast.intrinsicId(node).name().toLowerCase(Locale.ROOT))) {
            walk.enter(node);
          }
        },
        types.isCharacter(type) ? comp.dtypes.characterLength(type) : NONE);
  }

  /** For when the final subroutines of every type in sight are known. */
  void checkFinalization(Entity entity) {
    int sym = entity.sym;
    if (!syms.has(procedure, SymFlag.PURE)
        || !comp.symbols.is(sym, SymKind.VARIABLE)
        || syms.has(sym, SymFlag.POINTER)
        || syms.has(sym, SymFact.ERRONEOUS)
        || syms.has(procedure, SymFlag.INTERFACE_BODY)
        || !types.needsEnding(syms.type(sym))
        || (syms.has(sym, SymFlag.DUMMY) && syms.intent(sym) != Intent.OUT)) {
      return;
    }
    Finalization finalization = new Finalization(comp);
    int impure = finalization.impureSubroutine(syms.type(sym), comp.symbols.rank(sym));
    if (impure != NONE) {
      messages.pureFinalizes(
          entity.position,
          syms.name(sym),
          "its final subroutine '" + syms.name(impure) + "' is not pure");
    } else if (finalization.reachesPolymorphic(syms.type(sym))) {
      messages.polymorphicInPure(entity.position, syms.name(sym));
    }
  }
}
