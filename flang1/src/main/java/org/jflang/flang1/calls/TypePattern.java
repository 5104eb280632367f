package org.jflang.flang1.calls;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/** The types that a dummy takes. {@code all} holds every actual, in dummy order, or NONE. */
public interface TypePattern {
  boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all);

  /** Completes "the argument must be ...". */
  String describe(Compilation comp, @AstId int[] all);

  /** Whether an actual that was refused is wrong in its kind alone. */
  default boolean differsInKind(Compilation comp, @AstId int actual) {
    return false;
  }

  /** Whether an actual that a known procedure would take is meant for another specific. */
  default boolean choosesAnother(Compilation comp, @AstId int actual) {
    return false;
  }

  /** A data object of a declared type. A typeless actual takes its type from the dummy. */
  record Declared(@DtypeId int type) implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      int given = comp.ast.type(actual);
      return given != NONE && (given == comp.types.typeless || isCompatible(comp, type, given));
    }

    @Override
    public boolean choosesAnother(Compilation comp, @AstId int actual) {
      return procedureOf(comp, actual) != NONE;
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return comp.types.describe(type);
    }

    @Override
    public boolean differsInKind(Compilation comp, @AstId int actual) {
      int given = comp.ast.type(actual);
      return given != NONE
          && type != NONE
          && !comp.types.isDerived(type)
          && comp.dtypes.kind(given) == comp.dtypes.kind(type);
    }
  }

  /** Under IGNORE_TKR: data of the declared type in any kind, or of any type at all. */
  record Loose(@DtypeId int type, boolean anyType) implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      Declared declared = new Declared(type);
      return anyType
          ? comp.ast.type(actual) != NONE
          : declared.accepts(comp, actual, all) || declared.differsInKind(comp, actual);
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return anyType ? "a data object" : comp.dtypes.kind(type).name();
    }
  }

  /** A dummy procedure. Functions must agree in their result's type, kind and rank. */
  record Procedure(@SymId int dummy) implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      int given = procedureOf(comp, actual);
      if (given == NONE) {
        return comp.ast.type(actual) == comp.types.typeless;
      }
      if ((has(comp, dummy, SymFlag.FUNCTION) && has(comp, given, SymFlag.SUBROUTINE))
          || (has(comp, dummy, SymFlag.SUBROUTINE) && has(comp, given, SymFlag.FUNCTION))) {
        return false;
      }
      int expected = comp.syms.result(comp.symbols.interfaceOf(dummy));
      int result = comp.syms.result(comp.symbols.interfaceOf(given));
      return expected == NONE
          || result == NONE
          || (comp.types.sameTypeAndKind(comp.syms.type(expected), comp.syms.type(result))
              && comp.symbols.rank(expected) == comp.symbols.rank(result));
    }

    /** Without an interface, a declared type still tells a scalar function (C1514). */
    @Override
    public boolean choosesAnother(Compilation comp, @AstId int actual) {
      int given = procedureOf(comp, actual);
      if (given == NONE) {
        return false;
      }
      int expected = resultOf(comp, dummy);
      int result = resultOf(comp, given);
      if (expected == NONE || result == NONE) {
        return (expected != NONE || result != NONE)
            && (has(comp, dummy, SymFlag.SUBROUTINE) || has(comp, given, SymFlag.SUBROUTINE));
      }
      return !comp.types.sameTypeAndKind(comp.syms.type(expected), comp.syms.type(result))
          || comp.symbols.rank(expected) != comp.symbols.rank(result);
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return describeProcedure(comp, dummy);
    }
  }

  /** An alternate return. */
  record Label() implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      return comp.ast.is(actual, AstKind.LABEL_REF);
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return "an alternate return label";
    }
  }

  /** Whether an entity of the declared type may be associated with one of the given type. */
  static boolean isCompatible(Compilation comp, @DtypeId int declared, @DtypeId int given) {
    if (declared == comp.types.error
        || comp.dtypes.is(declared, DtypeKind.UNLIMITED)
        || comp.dtypes.is(declared, DtypeKind.ASSUMED)) {
      return true;
    }
    int ancestor = given;
    while (ancestor != NONE && !comp.types.sameTypeAndKind(declared, ancestor)) {
      ancestor = comp.types.isPolymorphic(declared) ? parentType(comp, ancestor) : NONE;
    }
    return ancestor != NONE;
  }

  /** An actual argument's type, or what it is instead of data, for a message. */
  static String describeActual(Compilation comp, @AstId int actual) {
    if (comp.ast.is(actual, AstKind.LABEL_REF)) {
      return "a label";
    }
    int procedure = procedureOf(comp, actual);
    return procedure == NONE
        ? comp.types.describe(comp.ast.type(actual))
        : describeProcedure(comp, procedure);
  }

  /** The procedure or procedure pointer that an actual stands for, or NONE. */
  static @SymId int procedureOf(Compilation comp, @AstId int actual) {
    if (comp.ast.is(actual, AstKind.INTRINSIC) && comp.ast.intrinsicId(actual) == Intrinsic.NULL) {
      int mold = comp.argt.argument(comp.ast.intrinsicArguments(actual), 0);
      return mold == NONE ? NONE : procedureOf(comp, mold);
    }
    int named =
        comp.ast.is(actual, AstKind.CALL)
            ? comp.symbols.resultOf(actual)
            : comp.symbols.whole(actual);
    boolean isProcedure =
        comp.symbols.isProcedure(named) || comp.symbols.is(named, SymKind.INTRINSIC);
    return isProcedure ? named : NONE;
  }

  /** The symbol that has the type and rank of a function's result; NONE if none is known. */
  private static @SymId int resultOf(Compilation comp, @SymId int procedure) {
    int described = comp.symbols.interfaceOf(procedure);
    if (described != NONE) {
      return comp.syms.result(described);
    }
    boolean isTyped =
        comp.syms.type(procedure) != NONE
            && (has(comp, procedure, SymFlag.FUNCTION)
                || !comp.syms.has(procedure, SymFact.IMPLICIT_TYPE));
    return isTyped ? procedure : NONE;
  }

  private static String describeProcedure(Compilation comp, @SymId int procedure) {
    int result = resultOf(comp, procedure);
    if (result != NONE) {
      return "a function that returns " + comp.types.describe(comp.syms.type(result));
    }
    if (has(comp, procedure, SymFlag.SUBROUTINE)) {
      return "a subroutine";
    }
    return has(comp, procedure, SymFlag.FUNCTION) ? "a function" : "a procedure";
  }

  private static boolean has(Compilation comp, @SymId int procedure, SymFlag flag) {
    return comp.syms.has(procedure, flag)
        || comp.syms.has(comp.symbols.interfaceOf(procedure), flag);
  }

  private static @DtypeId int parentType(Compilation comp, @DtypeId int type) {
    int parent =
        comp.types.isDerived(type) ? comp.types.parentOf(comp.dtypes.derivedSym(type)) : NONE;
    return parent == NONE ? NONE : comp.types.derived(parent);
  }
}
