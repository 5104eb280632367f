package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.BACK;
import static org.jflang.flang1.intrinsics.DummyPatterns.CHARACTER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.sameAs;
import static org.jflang.flang1.intrinsics.DummyPatterns.vector;
import static org.jflang.flang1.intrinsics.IntrinsicRow.elemental;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.subroutine;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;

/** The functions on strings. */
final class CharacterRows {
  private static final DummyArgument STRING = arg("string", CHARACTER);

  private CharacterRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    table.accept(function(Intrinsic.ADJUSTL, STRING));
    table.accept(function(Intrinsic.ADJUSTR, STRING));
    IntrinsicRow character =
        function(Intrinsic.CHAR, arg("i", INTEGER), KIND)
            .returns(r -> r.ofKind(r.types.character(1, 1)));
    table.accept(character);
    table.accept(character.named("achar"));
    table.accept(
        function(Intrinsic.CHAR, arg("i", INTEGER))
            .named("nchar")
            .returns(r -> r.types.character(Types.KANJI_KIND, 1))
            .extension()
            .with(IntrinsicRow.Trait.YIELDS)
            .with(IntrinsicRow.Trait.VENDOR));
    IntrinsicRow code =
        function(Intrinsic.ICHAR, arg("c", CHARACTER), KIND)
            .returns(IntrinsicCall::integerOfKind)
            .checks(CharacterRows::checkOneCharacter);
    table.accept(code);
    table.accept(code.named("iachar"));
    table.accept(search(Intrinsic.INDEX, "substring"));
    table.accept(search(Intrinsic.SCAN, "set"));
    table.accept(search(Intrinsic.VERIFY, "set"));
    table.accept(function(Intrinsic.LEN_TRIM, STRING, KIND).returns(IntrinsicCall::integerOfKind));
    table.accept(comparison("lge", Operator.GE));
    table.accept(comparison("lgt", Operator.GT));
    table.accept(comparison("lle", Operator.LE));
    table.accept(comparison("llt", Operator.LT));
    table.accept(
        function(Intrinsic.REPEAT, STRING, arg("ncopies", INTEGER))
            .becomes(r -> withValueLength(r, Intrinsic.REPEAT))
            .checks(r -> r.requireNotNegative(1)));
    table.accept(function(Intrinsic.TRIM, STRING).becomes(r -> withValueLength(r, Intrinsic.TRIM)));
    DummyArgument set = arg("set", sameAs(0));
    table.accept(
        subroutine(Intrinsic.SPLIT, STRING, set, arg("pos", INTEGER).with(Intent.INOUT), BACK)
            .with(IntrinsicRow.Trait.YIELDS));
    table.accept(
        subroutine(
                Intrinsic.TOKENIZE,
                STRING,
                set,
                allocated("tokens", sameAs(0)),
                allocated("separator", sameAs(0)).asOptional())
            .with(IntrinsicRow.Trait.YIELDS));
    table.accept(
        subroutine(
            Intrinsic.TOKENIZE,
            STRING,
            set,
            allocated("first", INTEGER),
            allocated("last", INTEGER)));
  }

  private static DummyArgument allocated(String name, TypePattern type) {
    return vector(name, type).with(Intent.OUT).with(DummyArgument.Attribute.ALLOCATABLE);
  }

  /** For IACHAR (16.9.98), ICHAR (16.9.105). */
  private static void checkOneCharacter(IntrinsicCall r) {
    if (r.types.constantLength(r.type(0)) > 1) {
      r.nonstandard("the code of the first character of a longer string");
    }
    r.require(r.types.constantLength(r.type(0)) != 0, 0, "have length 1");
  }

  private static IntrinsicRow search(Intrinsic id, String sought) {
    return function(id, STRING, arg(sought, sameAs(0)), BACK, KIND)
        .returns(IntrinsicCall::integerOfKind);
  }

  private static IntrinsicRow comparison(String name, Operator operator) {
    return elemental(name, arg("string_a", CHARACTER), arg("string_b", sameAs(0)))
        .becomes(r -> r.build.binary(operator, r.arg(0), r.arg(1)));
  }

  /** The length of the result is constant if its value is. */
  private static @AstId int withValueLength(IntrinsicCall r, Intrinsic id) {
    int node = r.node(id, r.types.characterOfUnknownLength(r.kind(0)), NONE);
    return r.build.folded(node);
  }
}
