package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER_OR_REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.LOGICAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.sameAs;
import static org.jflang.flang1.intrinsics.IntrinsicRow.elemental;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.subroutine;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.fold.Real;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.IeeeFlag;
import org.jflang.shared.runtime.IeeeOperation;
import org.jflang.shared.runtime.IeeeRounding;
import org.jflang.shared.target.Target;
import org.jflang.shared.target.Target.Architecture;

/** The procedures of IEEE_EXCEPTIONS and IEEE_ARITHMETIC. */
final class IeeeRows {
  private static final DummyArgument X = arg("x", REAL);
  private static final DummyArgument Y = arg("y", REAL);
  private static final DummyArgument ANY_X = anyRank("x", REAL).asOptional();
  private static final DummyArgument FLAG = arg("flag", ieeeType("ieee_flag_type"));
  private static final TypePattern ROUND = ieeeType("ieee_round_type");

  private IeeeRows() {}

  private static TypePattern ieeeType(String name) {
    return new DummyPatterns.OfType(
        "TYPE(" + name + ")",
        (types, type) -> types.isOfIntrinsicModule(type, "ieee_", name),
        false);
  }

  static void addTo(Consumer<IntrinsicRow> table, Function<String, List<IntrinsicRow>> earlier) {
    table.accept(earlier.apply("selected_real_kind").get(0).named("ieee_selected_real_kind"));
    table.accept(earlier.apply("scale").get(0).named("ieee_scalb"));
    addInquiries(table);
    addInline(table);
    addOperations(table);
    addSubroutines(table);
  }

  private static void addInquiries(Consumer<IntrinsicRow> table) {
    for (String feature :
        List.of("datatype", "denormal", "divide", "inf", "io", "nan", "sqrt", "subnormal")) {
      table.accept(support(feature, r -> r.build.logical(true), ANY_X));
    }
    table.accept(support("standard", r -> r.build.logical(isX86(r)), ANY_X));
    table.accept(
        support(
            "flag",
            r -> codeIsBelow(r, IeeeFlag.DENORMAL.code() + (isX86(r) ? 1 : 0)),
            FLAG,
            ANY_X));
    table.accept(
        support("halting", r -> codeIsBelow(r, isX86(r) ? IeeeFlag.values().length : 0), FLAG));
    table.accept(
        support(
            "rounding",
            r -> codeIsBelow(r, IeeeRounding.AWAY.code()),
            arg("round_value", ROUND),
            ANY_X));
    table.accept(support("underflow_control", IeeeRows::controlsUnderflow, ANY_X));
  }

  private static IntrinsicRow support(
      String feature, IntrinsicRow.Rule answer, DummyArgument... dummies) {
    return IntrinsicRow.of("ieee_support_" + feature, null, IntrinsicRow.Category.INQUIRY, dummies)
        .becomes(answer);
  }

  private static boolean isX86(IntrinsicCall r) {
    Architecture architecture = r.comp.options.target().architecture();
    return architecture == Architecture.X86_64 || architecture == Architecture.I386;
  }

  /** Only the kinds that the vector unit computes can be flushed to zero. */
  private static @AstId int controlsUnderflow(IntrinsicCall r) {
    boolean hasMode = isX86(r) || r.comp.options.target().architecture() == Architecture.AARCH64;
    return r.build.logical(
        hasMode && r.has(0) && (r.kind(0) == Float.BYTES || r.kind(0) == Double.BYTES));
  }

  private static @AstId int codeIsBelow(IntrinsicCall r, int limit) {
    int code = r.build.firstComponent(r.arg(0));
    return r.build.binary(Operator.LT, code, r.build.integer(r.comp.ast.type(code), limit));
  }

  private static void addInline(Consumer<IntrinsicRow> table) {
    table.accept(function(Intrinsic.IEEE_CLASS, X).returns(r -> r.declaredType));
    table.accept(function(Intrinsic.IEEE_VALUE, X, arg("class", ieeeType("ieee_class_type"))));
    for (Intrinsic id :
        IntrinsicRow.ids(
            "IEEE_IS_FINITE IEEE_IS_NAN IEEE_IS_NEGATIVE IEEE_IS_NORMAL IEEE_SIGNBIT")) {
      table.accept(function(id, X).returns(IntrinsicCall::defaultLogical));
    }
    table.accept(function(Intrinsic.IEEE_UNORDERED, X, Y).returns(IntrinsicCall::defaultLogical));
    table.accept(function(Intrinsic.IEEE_COPY_SIGN, X, Y));
    table.accept(function(Intrinsic.IEEE_NEXT_AFTER, X, Y));
    table.accept(
        function(Intrinsic.IEEE_FMA, arg("a", REAL), arg("b", sameAs(0)), arg("c", sameAs(0))));
    table.accept(
        elemental("ieee_real", arg("a", INTEGER_OR_REAL), KIND)
            .becomes(r -> r.converted(r.ofKind(r.types.defaultReal))));
  }

  private static void addOperations(Consumer<IntrinsicRow> table) {
    table.accept(
        elemental("ieee_logb", X).becomes(r -> operation(r, IeeeOperation.LOGB, r.build.zero)));
    table.accept(elemental("ieee_rint", X, optional("round", ROUND)).becomes(IeeeRows::rounded));
    table.accept(
        elemental("ieee_int", arg("a", REAL), arg("round", ROUND), KIND)
            .becomes(r -> r.build.convert(rounded(r), r.integerOfKind())));
    table.accept(
        elemental("ieee_rem", X, Y)
            .becomes(
                r -> {
                  r.replace(
                      0, r.build.convert(r.arg(0), r.types.real(Math.max(r.kind(0), r.kind(1)))));
                  return operation(r, IeeeOperation.REM, r.arg(1));
                }));
    for (IeeeOperation step : List.of(IeeeOperation.NEXT_UP, IeeeOperation.NEXT_DOWN)) {
      table.accept(elemental(nameOf(step), X).becomes(r -> neighbour(r, step)));
    }
    for (IeeeOperation choice : EnumSet.range(IeeeOperation.MAX, IeeeOperation.MIN_NUM_MAG)) {
      table.accept(
          elemental(nameOf(choice), X, arg("y", sameAs(0)))
              .becomes(r -> operation(r, choice, r.arg(1))));
    }
    for (IeeeOperation relation :
        EnumSet.range(IeeeOperation.QUIET_EQ, IeeeOperation.SIGNALING_GE)) {
      table.accept(
          elemental(nameOf(relation), arg("a", REAL), arg("b", sameAs(0)))
              .becomes(
                  r ->
                      r.build.binary(
                          Operator.NE,
                          operation(r, relation, r.arg(1)),
                          r.build.convert(r.build.zero, r.type(0)))));
    }
  }

  /** The runtime has no half precision, whose NEXT_AFTER signals nothing anyway. */
  private static @AstId int neighbour(IntrinsicCall r, IeeeOperation step) {
    if (r.kind(0) != Target.HALF_KIND) {
      return operation(r, step, r.build.index(r.kind(0)));
    }
    Real far = RealFormat.HALF.infinity().withSign(step == IeeeOperation.NEXT_DOWN);
    return r.build.intrinsic(
        r.type(0),
        r.elementalShape(),
        Intrinsic.IEEE_NEXT_AFTER,
        r.arg(0),
        r.build.constant(new ScalarConstants(r.comp).of(far)));
  }

  private static String nameOf(IeeeOperation operation) {
    return "ieee_" + operation.name().toLowerCase(Locale.ROOT);
  }

  private static @AstId int rounded(IntrinsicCall r) {
    return r.has(1)
        ? r.build.intrinsic(r.type(0), r.elementalShape(), Intrinsic.IEEE_RINT, r.arg(0), r.arg(1))
        : operation(r, IeeeOperation.RINT, r.build.zero);
  }

  private static @AstId int operation(IntrinsicCall r, IeeeOperation operation, @AstId int second) {
    return r.build.intrinsic(
        r.type(0),
        r.elementalShape(),
        Intrinsic.IEEE_OPERATION,
        r.arg(0),
        second,
        r.build.index(operation.code()));
  }

  private static void addSubroutines(Consumer<IntrinsicRow> table) {
    DummyArgument value = arg("flag_value", LOGICAL);
    DummyArgument halting = arg("halting", LOGICAL);
    table.accept(forEachFlag(Intrinsic.IEEE_GET_FLAG, value.with(Intent.OUT)));
    table.accept(forEachFlag(Intrinsic.IEEE_SET_FLAG, value));
    table.accept(forEachFlag(Intrinsic.IEEE_GET_HALTING_MODE, halting.with(Intent.OUT)));
    table.accept(forEachFlag(Intrinsic.IEEE_SET_HALTING_MODE, halting));
    DummyArgument round = arg("round_value", ROUND);
    DummyArgument radix = optional("radix", INTEGER);
    table.accept(subroutine(Intrinsic.IEEE_GET_ROUNDING_MODE, round.with(Intent.OUT), radix));
    table.accept(subroutine(Intrinsic.IEEE_SET_ROUNDING_MODE, round, radix));
    addPair(
        table,
        Intrinsic.IEEE_GET_UNDERFLOW_MODE,
        Intrinsic.IEEE_SET_UNDERFLOW_MODE,
        arg("gradual", LOGICAL));
    addPair(
        table,
        Intrinsic.IEEE_GET_STATUS,
        Intrinsic.IEEE_SET_STATUS,
        arg("status_value", ieeeType("ieee_status_type")));
    addPair(
        table,
        Intrinsic.IEEE_GET_MODES,
        Intrinsic.IEEE_SET_MODES,
        arg("modes", ieeeType("ieee_modes_type")));
  }

  private static IntrinsicRow forEachFlag(Intrinsic id, DummyArgument value) {
    return IntrinsicRow.of(id, IntrinsicRow.Category.SUBROUTINE, FLAG, value).returns(r -> NONE);
  }

  private static void addPair(
      Consumer<IntrinsicRow> table, Intrinsic get, Intrinsic set, DummyArgument dummy) {
    table.accept(subroutine(get, dummy.with(Intent.OUT)));
    table.accept(subroutine(set, dummy));
  }
}
