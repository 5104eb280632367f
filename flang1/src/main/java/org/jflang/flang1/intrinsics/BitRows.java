package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGRAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.LOGICAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.isBits;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.sameAs;
import static org.jflang.flang1.intrinsics.IntrinsicRow.elemental;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.ids;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Consumer;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.intrinsics.IntrinsicRow.Category;
import org.jflang.flang1.intrinsics.IntrinsicRow.Trait;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.options.Personality;
import org.jflang.shared.options.Switch;

/** The bit manipulation procedures. */
final class BitRows {
  private static final DummyArgument I = arg("i", INTEGRAL);
  private static final DummyArgument SHIFT = arg("shift", INTEGER);

  private BitRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    for (Intrinsic id : ids("IAND IEOR IOR")) {
      table.accept(NumericRows.pair(id, "i", "j", INTEGRAL));
    }
    table.accept(logical("iand", Operator.LAND));
    table.accept(logical("ior", Operator.LOR));
    table.accept(logical("ieor", Operator.LNEQV));
    table.accept(function(Intrinsic.NOT, I));
    IntrinsicRow differs = NumericRows.pair(Intrinsic.IEOR, "i", "j", INTEGRAL).named("eqv");
    table.accept(
        differs
            .becomes(
                r -> {
                  int bits = differs.rule().apply(r);
                  return r.build.intrinsic(r.type(0), r.elementalShape(), Intrinsic.NOT, bits);
                })
            .extension()
            .with(Trait.YIELDS)
            .with(Trait.VENDOR));
    table.accept(
        elemental("not", arg("i", LOGICAL))
            .extension()
            .becomes(r -> r.build.unary(Operator.LNOT, r.arg(0))));
    table.accept(function(Intrinsic.MERGE_BITS, I, arg("j", sameAs(0)), arg("mask", sameAs(0))));
    for (Intrinsic id : ids("BGE BGT BLE BLT")) {
      table.accept(
          function(id, I, arg("j", INTEGRAL))
              .with(Trait.TAKES_BITS)
              .returns(IntrinsicCall::defaultLogical)
              .checks(BitRows::widenBits));
    }
    for (Intrinsic id : ids("LEADZ POPCNT POPPAR TRAILZ")) {
      table.accept(function(id, I).returns(IntrinsicCall::defaultInteger));
    }
    for (Intrinsic id : ids("MASKL MASKR")) {
      IntrinsicRow row = function(id, arg("i", INTEGER), KIND);
      table.accept(row.returns(r -> maskType(r, r.integerOfKind())));
      table.accept(
          row.named("u" + row.name())
              .returns(r -> maskType(r, r.unsignedOfKind()))
              .with(Trait.UNSIGNED));
    }
    positions(table);
    shifts(table);
  }

  private static IntrinsicRow logical(String name, Operator operator) {
    return elemental(name, arg("i", LOGICAL), arg("j", LOGICAL))
        .extension()
        .becomes(r -> r.build.binary(operator, r.arg(0), r.arg(1)))
        .checks(r -> r.unifyKinds(2));
  }

  private static void widenBits(IntrinsicCall r) {
    for (int i = 0; i < 2; i++) {
      if (isBits(r.comp, r.arg(i))) {
        r.replace(i, r.bitsAs(i, r.types.integer(Long.BYTES)));
      }
    }
  }

  private static @DtypeId int maskType(IntrinsicCall r, @DtypeId int type) {
    r.requireRange(0, 0, Byte.SIZE * (long) r.types.kind(type));
    return type;
  }

  private static long bits(IntrinsicCall r) {
    return Byte.SIZE * (long) r.kind(0);
  }

  private static void positions(Consumer<IntrinsicRow> table) {
    DummyArgument pos = arg("pos", INTEGER);
    DummyArgument len = arg("len", INTEGER);
    Consumer<IntrinsicCall> within = r -> r.requireRange(1, 0, bits(r) - 1);
    table.accept(
        function(Intrinsic.BTEST, I, pos).returns(IntrinsicCall::defaultLogical).checks(within));
    table.accept(function(Intrinsic.IBCLR, I, pos).checks(within));
    table.accept(function(Intrinsic.IBSET, I, pos).checks(within));
    table.accept(function(Intrinsic.IBITS, I, pos, len).checks(r -> checkField(r, 1)));
    table.accept(
        IntrinsicRow.of(
                Intrinsic.MVBITS,
                Category.SUBROUTINE,
                arg("from", INTEGRAL),
                arg("frompos", INTEGER),
                len,
                arg("to", sameAs(0)).with(Intent.INOUT),
                arg("topos", INTEGER))
            .returns(r -> NONE)
            .checks(
                r -> {
                  checkField(r, 1);
                  checkField(r, 4);
                  r.require(r.elementalShape() == NONE || r.rank(3) > 0, 3, "be an array too");
                }));
  }

  /** A field's length is the third argument. For IBITS (16.9.103), MVBITS (16.9.148). */
  private static void checkField(IntrinsicCall r, int position) {
    r.requireRange(position, 0, bits(r));
    long room = bits(r) - (r.isConstant(position) ? r.constant(position) : 0);
    if (r.comp.options.has(Switch.PERMISSIVE) && r.isConstant(2) && r.constant(2) > room) {
      r.nonstandard("a field of bits that reaches beyond its integer");
    } else {
      r.requireRange(2, 0, room);
    }
  }

  /** Classic Flang fills with zeros, and other compilers with the sign. */
  private static @AstId int vendorsRightShift(IntrinsicCall r) {
    boolean isClassic = r.comp.options.personality() == Personality.CLASSIC;
    return r.node(isClassic ? Intrinsic.SHIFTR : Intrinsic.SHIFTA, r.type(0), r.elementalShape());
  }

  private static void shifts(Consumer<IntrinsicRow> table) {
    for (Intrinsic id : ids("SHIFTA SHIFTL SHIFTR")) {
      table.accept(function(id, I, SHIFT).checks(r -> r.requireRange(1, 0, bits(r))));
    }
    table.accept(
        function(Intrinsic.SHIFTA, I, SHIFT)
            .named("rshift")
            .extension()
            .becomes(BitRows::vendorsRightShift)
            .checks(r -> r.requireRange(1, 0, bits(r))));
    for (Intrinsic id : ids("DSHIFTL DSHIFTR")) {
      table.accept(
          function(id, I, arg("j", sameAs(0)), SHIFT).checks(r -> r.requireRange(2, 0, bits(r))));
    }
    table.accept(
        function(Intrinsic.ISHFT, I, SHIFT).checks(r -> r.requireRange(1, -bits(r), bits(r))));
    table.accept(
        function(Intrinsic.ISHFTC, I, SHIFT, optional("size", INTEGER))
            .checks(
                r -> {
                  long size = r.isConstant(2) ? r.constant(2) : bits(r);
                  r.requireRange(2, 1, bits(r));
                  r.requireRange(1, -size, size);
                }));
  }
}
