package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Set;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.RankPattern;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;

/** The words in which rows describe their dummies. */
final class DummyPatterns {
  static final TypePattern INTEGER = oneOf("an integer", DtypeKind.INTEGER);

  /** Messages do not mention UNSIGNED, which few programs have. */
  static final TypePattern INTEGRAL = oneOf("an integer", DtypeKind.INTEGER, DtypeKind.UNSIGNED);

  static final TypePattern INTEGRAL_OR_REAL =
      oneOf("an integer or real", DtypeKind.INTEGER, DtypeKind.UNSIGNED, DtypeKind.REAL);
  static final TypePattern REAL_OR_UNSIGNED = oneOf("real", DtypeKind.REAL, DtypeKind.UNSIGNED);
  static final TypePattern SIGNED_NUMERIC =
      oneOf("numeric and signed", DtypeKind.INTEGER, DtypeKind.REAL, DtypeKind.COMPLEX);
  static final TypePattern REAL = oneOf("real", DtypeKind.REAL);
  static final TypePattern COMPLEX = oneOf("complex", DtypeKind.COMPLEX);
  static final TypePattern LOGICAL = oneOf("logical", DtypeKind.LOGICAL);
  static final TypePattern CHARACTER = oneOf("of type character", DtypeKind.CHARACTER);
  static final TypePattern FLOATING = oneOf("real or complex", DtypeKind.REAL, DtypeKind.COMPLEX);
  static final TypePattern INTEGER_OR_REAL =
      oneOf("an integer or real", DtypeKind.INTEGER, DtypeKind.REAL);
  static final TypePattern NUMERIC =
      oneOf("numeric", DtypeKind.INTEGER, DtypeKind.UNSIGNED, DtypeKind.REAL, DtypeKind.COMPLEX);
  static final TypePattern NUMERIC_OR_LOGICAL =
      oneOf(
          "numeric or logical",
          DtypeKind.INTEGER,
          DtypeKind.UNSIGNED,
          DtypeKind.REAL,
          DtypeKind.COMPLEX,
          DtypeKind.LOGICAL);
  static final TypePattern ORDERED =
      oneOf(
          "of type integer, real or character",
          DtypeKind.INTEGER,
          DtypeKind.UNSIGNED,
          DtypeKind.REAL,
          DtypeKind.CHARACTER);
  static final TypePattern INTRINSIC_TYPE =
      new OfType(
          "of an intrinsic type",
          (types, type) ->
              types.isNumeric(type) || types.isLogical(type) || types.isCharacter(type),
          true);
  static final TypePattern EXTENSIBLE =
      new OfType(
          "of a derived type or polymorphic",
          (types, type) -> types.isDerived(type) || types.isPolymorphic(type),
          false);
  static final TypePattern DEFAULT_CHARACTER =
      new OfType(
          "of type default character",
          (types, type) -> types.isCharacter(type) && types.kind(type) == 1,
          false);
  static final TypePattern DATA =
      new OfType("a data object", (types, type) -> type != NONE && type != types.typeless, true);
  static final TypePattern DATA_OR_PROCEDURE = new Anything();

  static final DummyArgument KIND = optional("kind", INTEGER);
  static final DummyArgument DIM = optional("dim", INTEGER);
  static final DummyArgument BACK = optional("back", LOGICAL);
  static final DummyArgument MASK = anyRank("mask", LOGICAL).asOptional();

  private DummyPatterns() {}

  /** A scalar, or an argument of an elemental procedure. */
  static DummyArgument arg(String name, TypePattern type) {
    return ranked(name, type, RankPattern.SCALAR);
  }

  static DummyArgument optional(String name, TypePattern type) {
    return arg(name, type).asOptional();
  }

  /** An optional scalar that receives a value. */
  static DummyArgument out(String name, TypePattern type) {
    return optional(name, type).with(Intent.OUT);
  }

  static DummyArgument array(String name, TypePattern type) {
    return ranked(name, type, RankPattern.ARRAY);
  }

  static DummyArgument vector(String name, TypePattern type) {
    return ranked(name, type, RankPattern.exactly(1));
  }

  static DummyArgument anyRank(String name, TypePattern type) {
    return ranked(name, type, RankPattern.ANY);
  }

  static DummyArgument ranked(String name, TypePattern type, RankPattern rank) {
    return new DummyArgument(name, false, Intent.IN, DummyArgument.Attribute.NONE, type, rank);
  }

  /** The type and kind of an earlier argument. */
  static TypePattern sameAs(int index) {
    return new Like(index, true);
  }

  /** The type of an earlier argument, with any kind if it is not character. */
  static TypePattern like(int index) {
    return new Like(index, false);
  }

  /** Whether an expression is a BOZ or Hollerith constant. */
  static boolean isBits(Compilation comp, @AstId int actual) {
    int value = comp.ast.alias(actual);
    return comp.ast.type(actual) == comp.types.typeless
        && (comp.consts.is(value, ConstKind.BOZ) || comp.consts.is(value, ConstKind.BYTES));
  }

  private static TypePattern oneOf(String description, DtypeKind... kinds) {
    return new OneOf(description, Set.of(kinds));
  }

  private record OneOf(String description, Set<DtypeKind> kinds) implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      int type = comp.ast.type(actual);
      return type != NONE
          && kinds.contains(isBits(comp, actual) ? DtypeKind.INTEGER : comp.dtypes.kind(type));
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return description;
    }
  }

  interface TypeTest {
    boolean holds(Types types, @DtypeId int type);
  }

  record OfType(String description, TypeTest test, boolean takesBits) implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      return isBits(comp, actual) ? takesBits : test.holds(comp.types, comp.ast.type(actual));
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return description;
    }
  }

  private record Anything() implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      return !comp.ast.is(actual, AstKind.LABEL_REF);
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return "a data object or a procedure";
    }
  }

  record Like(int index, boolean sameKind) implements TypePattern {
    @Override
    public boolean accepts(Compilation comp, @AstId int actual, @AstId int[] all) {
      Types types = comp.types;
      int model = comp.ast.type(all[index]);
      int type = comp.ast.type(actual);
      if (isBits(comp, actual) || isBits(comp, all[index])) {
        int other = isBits(comp, actual) ? model : type;
        return other == types.typeless || types.isIntegral(other) || types.isReal(other);
      }
      return type != NONE
          && (types.sameTypeAndKind(model, type)
              || (!sameKind
                  && types.fitsRegister(type)
                  && comp.dtypes.kind(model) == comp.dtypes.kind(type)));
    }

    @Override
    public String describe(Compilation comp, @AstId int[] all) {
      return comp.types.describe(comp.ast.type(all[index]));
    }
  }
}
