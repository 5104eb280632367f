package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.CHARACTER;
import static org.jflang.flang1.intrinsics.DummyPatterns.COMPLEX;
import static org.jflang.flang1.intrinsics.DummyPatterns.DATA;
import static org.jflang.flang1.intrinsics.DummyPatterns.FLOATING;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER_OR_REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGRAL_OR_REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.LOGICAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.NUMERIC;
import static org.jflang.flang1.intrinsics.DummyPatterns.NUMERIC_OR_LOGICAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.SIGNED_NUMERIC;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.isBits;
import static org.jflang.flang1.intrinsics.DummyPatterns.like;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.sameAs;
import static org.jflang.flang1.intrinsics.IntrinsicRow.elemental;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.ids;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.intrinsics.IntrinsicRow.Trait;
import org.jflang.flang1.intrinsics.IntrinsicRow.Typing;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** The conversions, and the numeric and mathematical functions. */
final class NumericRows {
  private NumericRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    conversions(table);
    arithmetic(table);
    model(table);
    mathematical(table);
  }

  private static void conversions(Consumer<IntrinsicRow> table) {
    table.accept(conversion("int", IntrinsicCall::integerOfKind, KIND));
    table.accept(
        conversion(
            "real",
            r -> r.ofKind(r.types.isComplex(r.type(0)) ? partType(r) : r.types.defaultReal),
            KIND));
    for (String name : List.of("uint", "unsigned")) {
      table.accept(conversion(name, IntrinsicCall::unsignedOfKind, KIND).with(Trait.UNSIGNED));
    }
    table.accept(conversion("dble", r -> r.types.doublePrecision));
    table.accept(
        elemental("logical", arg("l", LOGICAL), KIND)
            .becomes(r -> r.converted(r.ofKind(r.types.defaultLogical))));
    DummyArgument x = arg("x", NUMERIC);
    DummyArgument y = optional("y", INTEGRAL_OR_REAL);
    table.accept(
        function(Intrinsic.CMPLX, x, y, KIND)
            .with(Trait.TAKES_BITS)
            .becomes(r -> complex(r, r.ofKind(r.types.defaultComplex))));
    table.accept(
        elemental("dcmplx", x, y)
            .extension()
            .with(Trait.TAKES_BITS)
            .becomes(r -> complex(r, r.types.complex(r.types.kind(r.types.doublePrecision)))));
    table.accept(
        elemental("complex", arg("x", INTEGER_OR_REAL), arg("y", INTEGER_OR_REAL))
            .extension()
            .becomes(r -> complex(r, r.types.complex(widestRealKind(r)))));
    DummyArgument a = arg("a", REAL);
    for (Intrinsic id : List.of(Intrinsic.CEILING, Intrinsic.FLOOR, Intrinsic.NINT)) {
      table.accept(function(id, a, KIND).returns(IntrinsicCall::integerOfKind));
    }
    for (Intrinsic id : List.of(Intrinsic.AINT, Intrinsic.ANINT)) {
      table.accept(function(id, a, KIND).returns(r -> r.ofKind(r.type(0))));
    }
    table.accept(
        function(
                Intrinsic.OUT_OF_RANGE,
                arg("x", INTEGRAL_OR_REAL),
                anyRank("mold", INTEGRAL_OR_REAL),
                optional("round", LOGICAL))
            .returns(IntrinsicCall::defaultLogical)
            .checks(NumericRows::checkRound));
  }

  private static IntrinsicRow conversion(String name, Typing typing, DummyArgument... more) {
    List<DummyArgument> dummies = new ArrayList<>(List.of(arg("a", NUMERIC_OR_LOGICAL)));
    dummies.addAll(List.of(more));
    return elemental(name)
        .taking(dummies)
        .with(Trait.TAKES_BITS)
        .becomes(r -> r.converted(typing.of(r)))
        .checks(NumericRows::logicalAsInteger);
  }

  private static void logicalAsInteger(IntrinsicCall r) {
    if (r.types.isLogical(r.type(0))) {
      r.nonstandard("a logical value as a number");
      r.replace(0, r.build.convert(r.arg(0), r.types.integer(r.kind(0))));
    }
  }

  /** For OUT_OF_RANGE (16.9.157). */
  private static void checkRound(IntrinsicCall r) {
    boolean rounds = r.types.isReal(r.type(0)) && r.types.isIntegral(r.type(1));
    r.require(!r.has(2) || rounds, 2, "be absent unless a real is to become an integer");
  }

  private static int widestRealKind(IntrinsicCall r) {
    int kind = 0;
    for (int i = 0; i < 2; i++) {
      kind = Math.max(kind, r.types.isReal(r.type(i)) ? r.kind(i) : 0);
    }
    return kind == 0 ? r.types.kind(r.types.defaultReal) : kind;
  }

  /** For CMPLX (16.9.53). */
  private static @AstId int complex(IntrinsicCall r, @DtypeId int type) {
    for (int i = 0; i < 2; i++) {
      if (r.has(i) && isBits(r.comp, r.arg(i))) {
        r.replace(i, r.bitsAs(i, r.types.real(r.types.kind(type))));
      }
    }
    if (!r.has(1)) {
      return r.converted(type);
    }
    r.require(!r.types.isComplex(r.type(0)), 1, "be absent when 'x' is complex");
    return r.failed()
        ? r.error()
        : r.build.intrinsic(type, r.elementalShape(), Intrinsic.CMPLX, r.arg(0), r.arg(1), NONE);
  }

  private static @DtypeId int partType(IntrinsicCall r) {
    return r.types.isComplex(r.type(0)) ? r.types.real(r.kind(0)) : r.type(0);
  }

  private static void arithmetic(Consumer<IntrinsicRow> table) {
    table.accept(function(Intrinsic.ABS, arg("a", SIGNED_NUMERIC)).returns(NumericRows::partType));
    table.accept(function(Intrinsic.AIMAG, arg("z", COMPLEX)).returns(NumericRows::partType));
    table.accept(function(Intrinsic.CONJG, arg("z", COMPLEX)));
    table.accept(pair(Intrinsic.DIM, "x", "y", INTEGER_OR_REAL));
    table.accept(pair(Intrinsic.MOD, "a", "p", INTEGRAL_OR_REAL).checks(NumericRows::checkDivisor));
    table.accept(
        pair(Intrinsic.MODULO, "a", "p", INTEGRAL_OR_REAL).checks(NumericRows::checkDivisor));
    table.accept(function(Intrinsic.SIGN, arg("a", INTEGER_OR_REAL), arg("b", like(0))));
    table.accept(
        function(Intrinsic.DPROD, arg("x", REAL), arg("y", REAL))
            .returns(r -> r.types.doublePrecision));
    for (Intrinsic id : List.of(Intrinsic.MAX, Intrinsic.MIN)) {
      table.accept(
          function(id, arg("a1", INTEGRAL_OR_REAL), arg("a2", INTEGRAL_OR_REAL))
              .with(Trait.VARIADIC)
              .checks(r -> r.unifyKinds(r.count())));
      table.accept(
          function(id, arg("a1", CHARACTER), arg("a2", sameAs(0)))
              .with(Trait.VARIADIC)
              .returns(NumericRows::longest));
    }
    table.accept(
        function(
                Intrinsic.MERGE,
                arg("tsource", DATA),
                arg("fsource", sameAs(0)),
                arg("mask", LOGICAL))
            .returns(r -> r.types.hasVariableLength(r.type(0)) ? r.valueType(1) : r.type(0))
            .checks(r -> ArrayRows.requireSameLength(r, 1)));
    table.accept(
        function(Intrinsic.ISNAN, arg("x", REAL))
            .returns(IntrinsicCall::defaultLogical)
            .extension());
    for (Intrinsic id : List.of(Intrinsic.IS_IOSTAT_END, Intrinsic.IS_IOSTAT_EOR)) {
      table.accept(function(id, arg("i", INTEGER)).returns(IntrinsicCall::defaultLogical));
    }
  }

  /** A function of two arguments of one type. */
  static IntrinsicRow pair(Intrinsic id, String first, String second, TypePattern type) {
    return function(id, arg(first, type), arg(second, like(0))).checks(r -> r.unifyKinds(2));
  }

  /** For MOD (16.9.145), MODULO (16.9.146). */
  private static void checkDivisor(IntrinsicCall r) {
    r.require(!r.isConstant(0) || !r.comp.constants.is(r.arg(1), 0), 1, "not be zero");
  }

  private static @DtypeId int longest(IntrinsicCall r) {
    long length = 0;
    for (int i = 0; i < r.count(); i++) {
      if (r.types.hasVariableLength(r.type(i)) || r.comp.syms.has(r.whole(i), SymFlag.OPTIONAL)) {
        return r.types.characterOfUnknownLength(r.kind(0));
      }
      length = Math.max(length, r.types.constantLength(r.type(i)));
    }
    return r.types.character(r.kind(0), length);
  }

  private static void model(Consumer<IntrinsicRow> table) {
    DummyArgument x = arg("x", REAL);
    table.accept(function(Intrinsic.EXPONENT, x).returns(IntrinsicCall::defaultInteger));
    table.accept(function(Intrinsic.FRACTION, x));
    table.accept(function(Intrinsic.RRSPACING, x));
    table.accept(function(Intrinsic.SPACING, x));
    table.accept(function(Intrinsic.NEAREST, x, arg("s", REAL)));
    table.accept(function(Intrinsic.SCALE, x, arg("i", INTEGER)));
    table.accept(function(Intrinsic.SET_EXPONENT, x, arg("i", INTEGER)));
  }

  private static void mathematical(Consumer<IntrinsicRow> table) {
    for (Intrinsic id :
        ids("ACOS ACOSH ASIN ASINH ATAN ATANH COS COSH EXP LOG SIN SINH SQRT TAN TANH")) {
      table.accept(function(id, arg("x", FLOATING)));
    }
    DummyArgument x = arg("x", REAL);
    for (Intrinsic id :
        ids(
            "ACOSD ACOSPI ASIND ASINPI ATAND ATANPI COSD COSPI SIND SINPI TAND TANPI BESSEL_J0"
                + " BESSEL_J1 BESSEL_Y0 BESSEL_Y1 ERF ERFC ERFC_SCALED GAMMA LOG10 LOG_GAMMA")) {
      table.accept(function(id, x));
    }
    table.accept(function(Intrinsic.COTAN, arg("x", FLOATING)).extension());
    table.accept(function(Intrinsic.COTAND, x).extension());
    table.accept(pair(Intrinsic.HYPOT, "x", "y", REAL));
    for (Intrinsic id : ids("ATAN2 ATAN2D ATAN2PI")) {
      IntrinsicRow row = pair(id, "y", "x", REAL);
      table.accept(row);
      table.accept(row.named(row.name().replace("2", "")));
    }
    bessel(table, Intrinsic.BESSEL_JN, Intrinsic.BESSEL_JN_RANGE);
    bessel(table, Intrinsic.BESSEL_YN, Intrinsic.BESSEL_YN_RANGE);
  }

  private static void bessel(Consumer<IntrinsicRow> table, Intrinsic single, Intrinsic range) {
    DummyArgument x = arg("x", REAL);
    IntrinsicRow row =
        function(single, arg("n", INTEGER), x)
            .returns(r -> r.type(1))
            .checks(r -> r.requireNotNegative(0));
    table.accept(row);
    table.accept(
        function(range, arg("n1", INTEGER), arg("n2", INTEGER), x)
            .named(row.name())
            .returns(r -> r.type(2), NumericRows::orders)
            .checks(r -> r.requireNotNegative(0)));
  }

  private static @ShdId int orders(IntrinsicCall r) {
    return r.shapes.ofConstantExtents(
        r.isConstant(0) && r.isConstant(1)
            ? Math.max(0, r.constant(1) - r.constant(0) + 1)
            : Shapes.UNKNOWN);
  }
}
