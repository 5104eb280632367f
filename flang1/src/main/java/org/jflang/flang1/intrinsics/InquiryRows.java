package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.CHARACTER;
import static org.jflang.flang1.intrinsics.DummyPatterns.DATA;
import static org.jflang.flang1.intrinsics.DummyPatterns.DATA_OR_PROCEDURE;
import static org.jflang.flang1.intrinsics.DummyPatterns.DEFAULT_CHARACTER;
import static org.jflang.flang1.intrinsics.DummyPatterns.DIM;
import static org.jflang.flang1.intrinsics.DummyPatterns.EXTENSIBLE;
import static org.jflang.flang1.intrinsics.DummyPatterns.FLOATING;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGRAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGRAL_OR_REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTRINSIC_TYPE;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.NUMERIC;
import static org.jflang.flang1.intrinsics.DummyPatterns.REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.array;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.inquiry;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.intrinsics.IntrinsicRow.Category;
import org.jflang.flang1.intrinsics.IntrinsicRow.Shaping;
import org.jflang.flang1.intrinsics.IntrinsicRow.Typing;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ShdId;

/** The inquiry functions, and those that select kinds. */
final class InquiryRows {
  private InquiryRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    ofTypes(table);
    ofBounds(table);
    ofObjects(table);
    Typing integer = IntrinsicCall::defaultInteger;
    table.accept(
        function(Intrinsic.SELECTED_CHAR_KIND, arg("name", DEFAULT_CHARACTER)).returns(integer));
    table.accept(function(Intrinsic.SELECTED_INT_KIND, arg("r", INTEGER)).returns(integer));
    table.accept(
        function(Intrinsic.SELECTED_UNSIGNED_KIND, arg("r", INTEGER))
            .returns(integer)
            .with(IntrinsicRow.Trait.UNSIGNED));
    table.accept(function(Intrinsic.SELECTED_LOGICAL_KIND, arg("bits", INTEGER)).returns(integer));
    table.accept(
        function(
                Intrinsic.SELECTED_REAL_KIND,
                optional("p", INTEGER),
                optional("r", INTEGER),
                optional("radix", INTEGER))
            .returns(integer)
            .checks(
                r -> {
                  if (!r.has(1) && !r.has(2)) {
                    r.requirePresent(0, "it has no other");
                  }
                }));
  }

  private static void ofTypes(Consumer<IntrinsicRow> table) {
    Typing integer = IntrinsicCall::defaultInteger;
    table.accept(
        inquiry(Intrinsic.BIT_SIZE, anyRank("i", INTEGRAL))
            .returns(r -> r.types.integer(r.kind(0))));
    table.accept(inquiry(Intrinsic.EPSILON, anyRank("x", REAL)));
    table.accept(inquiry(Intrinsic.TINY, anyRank("x", REAL)));
    table.accept(inquiry(Intrinsic.HUGE, anyRank("x", INTEGRAL_OR_REAL)));
    table.accept(inquiry(Intrinsic.DIGITS, anyRank("x", INTEGRAL_OR_REAL)).returns(integer));
    table.accept(inquiry(Intrinsic.RADIX, anyRank("x", INTEGRAL_OR_REAL)).returns(integer));
    table.accept(inquiry(Intrinsic.KIND, anyRank("x", INTRINSIC_TYPE)).returns(integer));
    table.accept(inquiry(Intrinsic.MAXEXPONENT, anyRank("x", REAL)).returns(integer));
    table.accept(inquiry(Intrinsic.MINEXPONENT, anyRank("x", REAL)).returns(integer));
    table.accept(inquiry(Intrinsic.PRECISION, anyRank("x", FLOATING)).returns(integer));
    table.accept(inquiry(Intrinsic.RANGE, anyRank("x", NUMERIC)).returns(integer));
    table.accept(
        inquiry(Intrinsic.NEW_LINE, anyRank("a", CHARACTER))
            .returns(r -> r.types.character(r.kind(0), 1)));
  }

  private static void ofBounds(Consumer<IntrinsicRow> table) {
    DummyArgument array = array("array", DATA);
    Typing integer = IntrinsicCall::integerOfKind;
    Shaping bounds = r -> r.has(1) ? NONE : oneForEachDimension(r);
    table.accept(
        inquiry(Intrinsic.LBOUND, array, DIM, KIND)
            .returns(integer, bounds)
            .checks(InquiryRows::checkDim));
    table.accept(
        inquiry(Intrinsic.UBOUND, array, DIM, KIND)
            .returns(integer, bounds)
            .checks(InquiryRows::checkExtentKnown));
    table.accept(
        inquiry(Intrinsic.SIZE, array, DIM, KIND)
            .returns(integer)
            .checks(InquiryRows::checkExtentKnown));
    table.accept(
        inquiry(Intrinsic.SHAPE, anyRank("source", DATA), KIND)
            .returns(integer, InquiryRows::oneForEachDimension)
            .checks(InquiryRows::checkSizeKnown));
    table.accept(
        inquiry(Intrinsic.RANK, anyRank("a", DATA)).returns(IntrinsicCall::defaultInteger));
    table.accept(inquiry(Intrinsic.IS_CONTIGUOUS, array).returns(IntrinsicCall::defaultLogical));
  }

  private static @ShdId int oneForEachDimension(IntrinsicCall r) {
    return r.shapes.ofConstantExtents(
        r.hasForm(0, ArrayForm.ASSUMED_RANK) ? Shapes.UNKNOWN : r.rank(0));
  }

  /** For LBOUND (16.9.119). */
  private static void checkDim(IntrinsicCall r) {
    r.requireRange(1, 1, r.hasForm(0, ArrayForm.ASSUMED_RANK) ? Shapes.MAX_RANK : r.rank(0));
  }

  /** For SIZE (16.9.194), UBOUND (16.9.215). */
  private static void checkExtentKnown(IntrinsicCall r) {
    checkDim(r);
    if (r.hasForm(0, ArrayForm.ASSUMED_SIZE)) {
      r.requirePresent(1, "the array is of assumed size");
      r.require(
          !r.isConstant(1) || r.constant(1) < r.rank(0),
          1,
          "not be the last dimension of an assumed-size array");
    }
  }

  /** For SHAPE (16.9.185). */
  static void checkSizeKnown(IntrinsicCall r) {
    r.require(!r.hasForm(0, ArrayForm.ASSUMED_SIZE), 0, "not be a whole assumed-size array");
  }

  private static void ofObjects(Consumer<IntrinsicRow> table) {
    Typing logical = IntrinsicCall::defaultLogical;
    table.accept(
        inquiry(Intrinsic.LEN, anyRank("string", CHARACTER), KIND)
            .returns(IntrinsicCall::integerOfKind));
    table.accept(
        inquiry(Intrinsic.STORAGE_SIZE, anyRank("a", DATA), KIND)
            .returns(IntrinsicCall::integerOfKind));
    table.accept(
        inquiry(Intrinsic.SIZEOF, anyRank("x", DATA))
            .extension()
            .returns(r -> r.types.index)
            .checks(InquiryRows::checkSizeKnown));
    for (String name : List.of("array", "scalar")) {
      table.accept(
          inquiry(
                  Intrinsic.ALLOCATED,
                  anyRank(name, DATA).with(DummyArgument.Attribute.ALLOCATABLE))
              .returns(logical));
    }
    table.accept(
        inquiry(
                Intrinsic.ASSOCIATED,
                anyRank("pointer", DATA_OR_PROCEDURE),
                anyRank("target", DATA_OR_PROCEDURE).asOptional())
            .returns(logical)
            .checks(InquiryRows::checkAssociated));
    table.accept(
        inquiry(Intrinsic.PRESENT, anyRank("a", DATA_OR_PROCEDURE))
            .returns(logical)
            .checks(
                r ->
                    r.require(
                        r.comp.syms.has(r.whole(0), SymFlag.OPTIONAL),
                        0,
                        "be an optional dummy argument")));
    DummyArgument a = anyRank("a", EXTENSIBLE);
    table.accept(
        inquiry(Intrinsic.EXTENDS_TYPE_OF, a, anyRank("mold", EXTENSIBLE)).returns(logical));
    table.accept(inquiry(Intrinsic.SAME_TYPE_AS, a, anyRank("b", EXTENSIBLE)).returns(logical));
    table.accept(
        IntrinsicRow.of("loc", null, Category.INQUIRY, anyRank("x", DATA_OR_PROCEDURE))
            .extension()
            .becomes(r -> r.build.unary(Operator.LOC, r.arg(0))));
    table.accept(
        function(Intrinsic.NULL, anyRank("mold", DATA_OR_PROCEDURE).asOptional())
            .becomes(InquiryRows::nullPointer));
  }

  private static boolean isPointer(IntrinsicCall r, int index) {
    Ast ast = r.comp.ast;
    int value = r.arg(index);
    return r.comp.symbols.isPointer(value)
        || (ast.is(value, AstKind.INTRINSIC) && ast.intrinsicId(value) == Intrinsic.NULL);
  }

  /** For ASSOCIATED (16.9.20). */
  private static void checkAssociated(IntrinsicCall r) {
    r.require(isPointer(r, 0), 0, "be a pointer");
    if (!r.has(1) || r.type(0) == NONE || r.type(1) == r.types.typeless) {
      return;
    }
    r.require(
        r.type(1) != NONE && (isPointer(r, 1) || r.comp.symbols.isVariable(r.arg(1))),
        1,
        "be a pointer or a target");
    if (!r.failed() && r.type(0) != r.types.typeless) {
      r.require(
          TypePattern.isCompatible(r.comp, r.type(0), r.type(1))
              || TypePattern.isCompatible(r.comp, r.type(1), r.type(0)),
          1,
          "have the pointer's type");
      r.require(
          r.rank(0) == r.rank(1) || r.hasForm(0, ArrayForm.ASSUMED_RANK),
          1,
          "have the pointer's rank");
    }
  }

  /** For NULL (16.9.155). */
  private static @AstId int nullPointer(IntrinsicCall r) {
    int type = r.types.typeless;
    int shape = r.shapes.deferred(r.has(0) ? r.rank(0) : 0);
    if (r.has(0)) {
      r.require(
          isPointer(r, 0) || r.comp.syms.has(r.whole(0), SymFlag.ALLOCATABLE),
          0,
          "be a pointer or allocatable");
      type = r.type(0) == NONE ? type : r.valueType(0);
      r.replace(0, r.failed() ? NONE : standIn(r));
    }
    return r.node(Intrinsic.NULL, type, shape);
  }

  /**
   * The mold is never evaluated, so it is not kept. Generics must still see that it was allocatable
   * or a procedure, and for those an unused name of the same kind takes its place.
   */
  private static @AstId int standIn(IntrinsicCall r) {
    Sym syms = r.comp.syms;
    if (r.comp.ast.is(r.arg(0), AstKind.INTRINSIC)) {
      return r.comp.argt.argument(r.comp.ast.intrinsicArguments(r.arg(0)), 0);
    }
    int procedure = TypePattern.procedureOf(r.comp, r.arg(0));
    if (procedure == NONE && !syms.has(r.whole(0), SymFlag.ALLOCATABLE)) {
      return NONE;
    }
    int mold = r.comp.symbols.temporary("mold", r.types.defaultInteger, NONE);
    syms.set(mold, procedure == NONE ? SymFlag.ALLOCATABLE : SymFlag.POINTER);
    if (procedure != NONE) {
      syms.setKind(mold, SymKind.PROCEDURE);
      syms.setType(mold, syms.type(procedure));
      syms.setModel(mold, r.comp.symbols.interfaceOf(procedure));
    }
    return r.build.ident(mold);
  }
}
