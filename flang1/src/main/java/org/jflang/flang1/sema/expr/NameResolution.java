package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** Settles what a name stands for from the way it is used. */
final class NameResolution extends ExpressionCheck {

  NameResolution(CheckExpressions exprs) {
    super(exprs);
  }

  /** A name with no list after it: a data object, or a procedure that is not being invoked. */
  @AstId
  int entity(Scope scope, @SynId int name) {
    String text = syn.nameText(name);
    int position = syn.position(name);
    int sym = scope.lookupData(text, position);
    if (syms.kind(sym) == SymKind.VARIABLE) {
      exprs.associationRules.checkNamed(scope, sym, position);
    }
    if (syms.kind(sym) == SymKind.GENERIC) {
      int specific = scope.lookupNonGeneric(text, position);
      sym = comp.symbols.is(specific, SymKind.PROCEDURE) ? specific : sym;
    }
    if (lacksValue(sym) && !syms.has(sym, SymFact.ERRONEOUS)) {
      messages.ownValue(position, text);
    }
    return switch (syms.kind(sym)) {
      case VARIABLE, CONSTANT, PROCEDURE -> reference(sym);
      case INTRINSIC -> exprs.wrappers.procedureFor(syms.name(sym), position);
      default -> {
        if (!syms.has(sym, SymFact.ERRONEOUS)) {
          messages.notAValue(position, text, describe(sym));
        }
        yield build.error();
      }
    };
  }

  @AstId
  int reference(@SymId int sym) {
    syms.set(sym, SymFact.REFERENCED);
    return syms.has(sym, SymFact.ERRONEOUS) || lacksValue(sym) ? build.error() : build.ident(sym);
  }

  /** True within `PARAMETER n = value`, which gives n the type of the value. */
  private boolean lacksValue(@SymId int sym) {
    return syms.kind(sym) == SymKind.CONSTANT && syms.type(sym) == NONE;
  }

  /** Whether `name(arguments)` is an element, a section or a substring. */
  boolean isData(@SymId int sym, @SynId int[] arguments) {
    if (sym == NONE || syms.kind(sym) == SymKind.UNKNOWN) {
      return arguments.length == 1 && syn.is(arguments[0], SynKind.TRIPLET);
    }
    return syms.kind(sym) == SymKind.VARIABLE || syms.kind(sym) == SymKind.CONSTANT;
  }

  /** Whether a name that is being invoked means the intrinsic procedure of that name. */
  boolean isIntrinsic(@SymId int sym, String name, boolean isCall) {
    boolean open =
        sym == NONE || (syms.kind(sym) == SymKind.UNKNOWN && !syms.has(sym, SymFlag.DUMMY));
    return open
        && (isCall ? exprs.intrinsics.isSubroutine(name) : exprs.intrinsics.isFunction(name));
  }

  /** Makes an external or dummy procedure of a name that is undeclared, or has only a type. */
  @SymId
  int declareExternal(Scope scope, @SymId int unsettled, @SynId int name) {
    String text = syn.nameText(name);
    int sym =
        unsettled != NONE
            ? unsettled
            : scope.declareImplicitly(text, SymKind.PROCEDURE, syn.position(name));
    syms.setKind(sym, SymKind.PROCEDURE);
    syms.set(sym, SymFlag.EXTERNAL);
    exprs.advice.noteImplicitProcedure(sym, syn.position(name));
    if (scope.implicitRules().forbidsExternals()) {
      messages.externalNeeded(syn.position(name), text);
    }
    return sym;
  }

  /** The type of a statement's own variable: that which its name has around the statement. */
  @DtypeId
  int typeOfNamesake(Scope scope, @SynId int name) {
    int outer = scope.lookup(syn.nameText(name), syn.position(name));
    if (comp.symbols.is(outer, SymKind.UNKNOWN) || comp.symbols.is(outer, SymKind.VARIABLE)) {
      exprs.advice.noteLendsType(outer);
    }
    if (comp.symbols.is(outer, SymKind.VARIABLE) && comp.symbols.rank(outer) > 0) {
      messages.arrayNamesake(syn.position(name), syn.nameText(name));
    }
    return comp.symbols.isProcedure(outer) || comp.symbols.is(outer, SymKind.TYPE)
        ? NONE
        : syms.type(outer);
  }

  /** Declares an index or a statement function's dummy. With no type it takes the implicit one. */
  @SymId
  int declareStatementEntity(Scope inner, @SynId int name, @DtypeId int type) {
    int sym = inner.declare(syn.nameText(name), SymKind.VARIABLE, syn.position(name));
    syms.setType(sym, type);
    inner.applyImplicitType(sym, syn.position(name));
    return sym;
  }

  /** Completes "'x' is ...". */
  String describe(@SymId int sym) {
    return switch (syms.kind(sym)) {
      case UNKNOWN, VARIABLE -> "a variable";
      case CONSTANT -> "a named constant";
      case PROCEDURE, COMPONENT, BINDING -> describeProcedure(sym);
      case STATEMENT_FUNCTION -> "a statement function";
      case INTRINSIC -> "an intrinsic procedure";
      case REDUCTION, MAPPER, GENERIC -> "a generic name";
      case TYPE -> "a type";
      case MODULE -> "a module";
      case PROGRAM -> "the main program";
      case BLOCK_DATA -> "a BLOCK DATA unit";
      case COMMON, EQUIVALENCE -> "a block of storage";
      case NAMELIST -> "a namelist group";
      case BLOCK, CONSTRUCT -> "a construct's name";
      case LABEL, ALTERNATE_RETURN -> "a label";
    };
  }

  private String describeProcedure(@SymId int sym) {
    if (syms.kind(sym) == SymKind.COMPONENT && !comp.symbols.isProcedure(sym)) {
      return "a data component";
    }
    if (exprs.references.has(sym, SymFlag.SUBROUTINE)) {
      return "a subroutine";
    }
    return exprs.references.isFunction(sym) ? "a function" : "a procedure";
  }
}
