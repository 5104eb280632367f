package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.out;
import static org.jflang.flang1.intrinsics.IntrinsicRow.elemental;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.inquiry;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;

/** The functions of enumeration and enum types, and their folding. */
final class EnumerationRows {
  private static final TypePattern ENUM =
      new DummyPatterns.OfType("of an enum or enumeration type", Types::isEnum, false);
  private static final TypePattern ENUMERATION =
      new DummyPatterns.OfType(
          "of an enumeration type", (types, type) -> types.enumerators(type) > 0, false);

  private EnumerationRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    table.accept(
        elemental("int", arg("a", ENUM), KIND)
            .becomes(r -> r.build.convert(r.build.enumInteger(r.arg(0)), r.integerOfKind())));
    table.accept(
        inquiry(Intrinsic.HUGE, anyRank("x", ENUMERATION))
            .becomes(
                r -> r.build.enumValue(r.type(0), r.build.index(r.types.enumerators(r.type(0))))));
    for (Intrinsic id : List.of(Intrinsic.NEXT, Intrinsic.PREVIOUS)) {
      table.accept(
          function(id, arg("a", ENUMERATION), out("stat", INTEGER))
              .checks(r -> r.require(!r.has(1) || r.rank(1) == 0, 1, "be a scalar"))
              .with(IntrinsicRow.Trait.YIELDS));
    }
  }

  /** NONE for a step past either end, which is an error only if it is executed. */
  static @ConstId int fold(
      Compilation comp, Intrinsic id, @DtypeId int type, @ConstId int operand) {
    long value =
        id == Intrinsic.ENUM_VALUE
            ? comp.consts.integerLow(operand)
            : comp.consts.integerLow(comp.consts.structureComponentsAt(operand, 0))
                + (id == Intrinsic.NEXT ? 1 : -1);
    int count = comp.types.enumerators(type);
    if (count > 0 && (value < 1 || value > count)) {
      return NONE;
    }
    int integer = comp.constants.integer(comp.types.integer(Integer.BYTES), value);
    return comp.consts.newStructure(type, new @ConstId int[] {integer});
  }
}
