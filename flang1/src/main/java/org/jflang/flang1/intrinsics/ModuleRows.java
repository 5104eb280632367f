package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.DATA;
import static org.jflang.flang1.intrinsics.DummyPatterns.DATA_OR_PROCEDURE;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.sameAs;
import static org.jflang.flang1.intrinsics.DummyPatterns.vector;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.inquiry;
import static org.jflang.flang1.intrinsics.IntrinsicRow.subroutine;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Symbols;
import org.jflang.shared.options.Release;

/** The procedures of ISO_C_BINDING and ISO_FORTRAN_ENV. */
final class ModuleRows {
  private static final TypePattern C_PTR = cPointer("c_ptr");
  private static final TypePattern C_FUNPTR = cPointer("c_funptr");

  private ModuleRows() {}

  private static TypePattern cPointer(String name) {
    return new DummyPatterns.OfType(
        "TYPE(" + name + ")",
        (types, type) -> types.isOfIntrinsicModule(type, "iso_c_binding", name),
        false);
  }

  static void addTo(Consumer<IntrinsicRow> table) {
    strings(table);
    table.accept(
        inquiry(Intrinsic.C_LOC, anyRank("x", DATA))
            .returns(r -> r.declaredType, r -> NONE)
            .checks(ModuleRows::checkTarget));
    table.accept(
        inquiry(Intrinsic.C_LOC, anyRank("x", DATA_OR_PROCEDURE))
            .named("c_funloc")
            .returns(r -> r.declaredType, r -> NONE)
            .checks(r -> r.require(r.type(0) == NONE, 0, "be a procedure")));
    for (TypePattern type : List.of(C_PTR, C_FUNPTR)) {
      table.accept(
          function(Intrinsic.C_ASSOCIATED, arg("c_ptr_1", type), optional("c_ptr_2", sameAs(0)))
              .returns(IntrinsicCall::defaultLogical));
    }
    table.accept(
        subroutine(
                Intrinsic.C_F_POINTER,
                arg("cptr", C_PTR),
                pointer(DATA),
                vector("shape", INTEGER).asOptional(),
                vector("lower", INTEGER).asOptional())
            .checks(ModuleRows::checkShape));
    table.accept(
        subroutine(Intrinsic.C_F_POINTER, arg("cptr", C_FUNPTR), pointer(DATA_OR_PROCEDURE))
            .named("c_f_procpointer")
            .checks(r -> r.require(r.type(1) == NONE, 1, "be a procedure pointer")));
    table.accept(
        inquiry(Intrinsic.SIZEOF, anyRank("x", DATA))
            .named("c_sizeof")
            .returns(r -> r.types.index)
            .checks(InquiryRows::checkSizeKnown));
    table.accept(
        IntrinsicRow.of("compiler_options", null, IntrinsicRow.Category.INQUIRY)
            .becomes(r -> r.build.string(String.join(" ", r.comp.options.flagsAsWritten()))));
    table.accept(
        IntrinsicRow.of("compiler_version", null, IntrinsicRow.Category.INQUIRY)
            .becomes(r -> r.build.string("JFlang " + Release.VERSION)));
  }

  private static void strings(Consumer<IntrinsicRow> table) {
    TypePattern text = DummyPatterns.DEFAULT_CHARACTER;
    table.accept(
        function(Intrinsic.F_C_STRING, arg("string", text), optional("asis", DummyPatterns.LOGICAL))
            .returns(r -> r.types.characterOfUnknownLength(1)));
    DummyArgument pointer =
        arg("fstrptr", text).with(DummyArgument.Attribute.POINTER).with(Intent.OUT);
    table.accept(
        subroutine(Intrinsic.C_F_STRPOINTER, arg("cstrptr", C_PTR), pointer, arg("nchars", INTEGER))
            .checks(ModuleRows::checkDeferred));
    // This pattern lets an assumed-size array through.
    table.accept(
        subroutine(
                Intrinsic.C_F_STRPOINTER,
                vector("cstrarray", DATA_OR_PROCEDURE),
                pointer,
                optional("nchars", INTEGER))
            .checks(ModuleRows::checkDeferred)
            .checks(ModuleRows::checkCharacters));
  }

  /** For C_F_STRPOINTER (18.2.3.5). */
  private static void checkDeferred(IntrinsicCall r) {
    r.require(r.types.hasLengthForm(r.type(1), LengthForm.DEFERRED), 1, "have a deferred length");
  }

  /** For C_F_STRPOINTER (18.2.3.5). */
  private static void checkCharacters(IntrinsicCall r) {
    boolean isText = r.types.isCharacter(r.type(0)) && r.kind(0) == 1;
    r.require(
        isText && (r.types.hasVariableLength(r.type(0)) || r.types.constantLength(r.type(0)) == 1),
        0,
        "be an array of single characters");
    checkTarget(r);
    if (r.hasForm(0, ArrayForm.ASSUMED_SIZE)) {
      r.requirePresent(2, "'cstrarray' is of assumed size");
    }
  }

  private static DummyArgument pointer(TypePattern type) {
    return anyRank("fptr", type).with(DummyArgument.Attribute.POINTER).with(Intent.OUT);
  }

  /** For C_LOC (18.2.3.7). */
  private static void checkTarget(IntrinsicCall r) {
    r.require(!r.comp.symbols.isCoindexed(r.arg(0)), 0, "not be coindexed");
    Symbols symbols = r.comp.symbols;
    boolean isTarget = r.comp.syms.has(symbols.root(r.arg(0)), SymFlag.TARGET);
    for (int part = r.arg(0); part != NONE; part = symbols.parent(part)) {
      isTarget |= symbols.isPointer(part);
    }
    int root = symbols.root(r.arg(0));
    if (isTarget || !symbols.is(root, SymKind.VARIABLE)) {
      r.require(isTarget, 0, "be a POINTER or a TARGET");
    } else {
      r.expect(false, 0, "be a POINTER or a TARGET");
      r.comp.syms.set(root, SymFlag.TARGET);
    }
  }

  /** For C_F_POINTER (18.2.3.3). */
  private static void checkShape(IntrinsicCall r) {
    r.require(
        !r.types.hasLengthForm(r.type(1), LengthForm.DEFERRED) && !r.types.isPolymorphic(r.type(1)),
        1,
        "have a fixed type and length");
    if (r.rank(1) > 0) {
      r.requirePresent(2, "'fptr' is an array");
    }
    for (int bounds : new int[] {2, 3}) {
      if (r.has(bounds)) {
        long count = r.extents(bounds)[0];
        r.require(
            r.rank(1) > 0 && (count == r.rank(1) || count == Shapes.UNKNOWN),
            bounds,
            "have one element for each dimension of 'fptr'");
      }
    }
  }
}
