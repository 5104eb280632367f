package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.DATA;
import static org.jflang.flang1.intrinsics.DummyPatterns.DATA_OR_PROCEDURE;
import static org.jflang.flang1.intrinsics.DummyPatterns.DIM;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.KIND;
import static org.jflang.flang1.intrinsics.DummyPatterns.NUMERIC;
import static org.jflang.flang1.intrinsics.DummyPatterns.ORDERED;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.sameAs;
import static org.jflang.flang1.intrinsics.DummyPatterns.vector;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.ids;
import static org.jflang.flang1.intrinsics.IntrinsicRow.inquiry;
import static org.jflang.flang1.intrinsics.IntrinsicRow.subroutine;
import static org.jflang.flang1.intrinsics.SystemRows.ERRMSG;
import static org.jflang.flang1.intrinsics.SystemRows.STAT;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Symbols;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.ShdId;

/** The procedures that concern images and coarrays. */
final class ImageRows {
  private static final DummyArgument COARRAY = anyRank("coarray", DATA);
  private static final DummyArgument TEAM = arg("team", ofEnvironment("team_type"));
  private static final DummyArgument TEAM_NUMBER = arg("team_number", INTEGER);
  private static final int ATOMIC_KIND = 4;

  private ImageRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    images(table);
    cobounds(table);
    collectives(table);
    atomics(table);
  }

  private static TypePattern ofEnvironment(String name) {
    return new DummyPatterns.OfType(
        "of " + name.toUpperCase(Locale.ROOT),
        (types, type) -> types.isOfEnvironment(type, name),
        false);
  }

  private static void images(Consumer<IntrinsicRow> table) {
    DummyArgument team = TEAM.asOptional();
    table.accept(function(Intrinsic.NUM_IMAGES, team).returns(IntrinsicCall::defaultInteger));
    table.accept(
        function(Intrinsic.NUM_IMAGES, TEAM_NUMBER).returns(IntrinsicCall::defaultInteger));
    table.accept(function(Intrinsic.THIS_IMAGE, team).returns(IntrinsicCall::defaultInteger));
    table.accept(function(Intrinsic.TEAM_NUMBER, team).returns(IntrinsicCall::defaultInteger));
    table.accept(
        function(Intrinsic.GET_TEAM, optional("level", INTEGER)).becomes(ImageRows::getTeam));
    table.accept(
        function(Intrinsic.IMAGE_STATUS, arg("image", INTEGER), team)
            .returns(IntrinsicCall::defaultInteger)
            .checks(
                r -> {
                  r.require(!r.isConstant(0) || r.constant(0) > 0, 0, "be positive");
                  r.require(!r.has(1) || r.rank(1) == 0, 1, "be a scalar");
                }));
    for (Intrinsic id : ids("FAILED_IMAGES STOPPED_IMAGES")) {
      table.accept(
          function(id, team, KIND)
              .returns(
                  IntrinsicCall::integerOfKind, r -> r.shapes.ofConstantExtents(Shapes.UNKNOWN)));
    }
  }

  /**
   * The result's type comes from ISO_FORTRAN_ENV, or is a stand-in where no variable can hold it.
   */
  private static @AstId int getTeam(IntrinsicCall r) {
    for (int sym : r.comp.syms.rows()) {
      if (r.comp.symbols.is(sym, SymKind.TYPE)
          && !r.comp.syms.has(sym, SymFact.GENERATED)
          && r.types.isOfEnvironment(r.types.derived(sym), "team_type")) {
        return r.node(Intrinsic.GET_TEAM, r.types.derived(sym), NONE);
      }
    }
    int module = r.comp.symbols.create("iso_fortran_env", SymKind.MODULE, NONE, NONE);
    int standIn = r.comp.symbols.create("team_type", SymKind.TYPE, module, NONE);
    r.comp.syms.set(standIn, SymFact.GENERATED);
    r.comp.syms.setBytes(standIn, Long.BYTES);
    r.comp.syms.setAlignment(standIn, Long.BYTES);
    return r.node(Intrinsic.GET_TEAM, r.types.derived(standIn), NONE);
  }

  private static void cobounds(Consumer<IntrinsicRow> table) {
    DummyArgument team = TEAM.asOptional();
    table.accept(
        inquiry(Intrinsic.THIS_IMAGE, COARRAY, DIM, team)
            .skipping("dim")
            .returns(IntrinsicCall::defaultInteger, ImageRows::perCodimension)
            .checks(ImageRows::checkCoarray));
    for (Intrinsic id : ids("LCOBOUND UCOBOUND")) {
      table.accept(
          inquiry(id, COARRAY, DIM, KIND)
              .becomes(r -> cobound(r, id))
              .checks(ImageRows::checkCoarray));
    }
    table.accept(
        inquiry(Intrinsic.COSHAPE, COARRAY, KIND)
            .returns(IntrinsicCall::integerOfKind, ImageRows::perCodimension)
            .checks(ImageRows::checkCoarray));
    for (DummyArgument chosen : List.of(team, TEAM_NUMBER)) {
      table.accept(
          inquiry(Intrinsic.IMAGE_INDEX, COARRAY, vector("sub", INTEGER), chosen)
              .returns(IntrinsicCall::defaultInteger, r -> NONE)
              .checks(
                  r ->
                      r.require(
                          r.extents(1)[0] == Shapes.UNKNOWN || r.extents(1)[0] == corank(r),
                          1,
                          "have an element for each codimension"))
              .checks(ImageRows::checkCoarray));
    }
  }

  private static int corank(IntrinsicCall r) {
    return r.comp.symbols.corankOf(r.arg(0));
  }

  /** For COSHAPE (16.9.64), IMAGE_INDEX (16.9.107), THIS_IMAGE (16.9.208). */
  private static void checkCoarray(IntrinsicCall r) {
    r.require(corank(r) > 0, 0, "be a coarray");
    r.requireRange(r.indexOf("dim"), 1, corank(r));
  }

  private static @ShdId int perCodimension(IntrinsicCall r) {
    return r.has(r.indexOf("dim")) ? NONE : r.shapes.ofConstantExtents(corank(r));
  }

  /** A cobound that is declared as a constant may stand in a constant expression. */
  private static @AstId int cobound(IntrinsicCall r, Intrinsic id) {
    int type = r.integerOfKind();
    int coshape = r.comp.syms.coshape(r.comp.symbols.whole(r.comp.symbols.coarrayOf(r.arg(0))));
    @AstId
    int[] bounds =
        id == Intrinsic.LCOBOUND ? r.comp.shd.lowers(coshape) : r.comp.shd.uppers(coshape);
    if (r.isConstant(1) && r.comp.constants.isInteger(bounds[(int) r.constant(1) - 1])) {
      return r.build.convert(bounds[(int) r.constant(1) - 1], type);
    }
    ConstList values = new ConstList();
    for (int bound : bounds) {
      if (r.has(1) || !r.comp.constants.isInteger(bound)) {
        return r.node(id, type, perCodimension(r));
      }
      values.add(r.comp.constants.integer(type, r.comp.constants.longOf(bound)));
    }
    return r.build.constant(r.comp.consts.newArray(type, perCodimension(r), values.toArray()));
  }

  private static void collectives(Consumer<IntrinsicRow> table) {
    DummyArgument result = optional("result_image", INTEGER);
    table.accept(collective(Intrinsic.CO_BROADCAST, DATA, arg("source_image", INTEGER)));
    table.accept(collective(Intrinsic.CO_MAX, ORDERED, result));
    table.accept(collective(Intrinsic.CO_MIN, ORDERED, result));
    table.accept(collective(Intrinsic.CO_SUM, NUMERIC, result));
    table.accept(
        collective(Intrinsic.CO_REDUCE, DATA, anyRank("operation", DATA_OR_PROCEDURE), result)
            .checks(
                r -> {
                  ArrayRows.checkOperation(r, 1);
                  r.require(
                      !r.types.isDerived(r.type(0))
                          || !r.comp.syms.has(
                              r.comp.dtypes.derivedSym(r.type(0)), SymFact.OWNS_STORAGE),
                      0,
                      "have no allocatable component");
                }));
  }

  /** See 16.6. */
  private static IntrinsicRow collective(Intrinsic id, TypePattern type, DummyArgument... others) {
    List<DummyArgument> dummies = new ArrayList<>(List.of(others));
    dummies.add(0, anyRank("a", type).with(Intent.INOUT));
    dummies.addAll(List.of(STAT, ERRMSG));
    return subroutine(id)
        .taking(dummies)
        .checks(
            r -> {
              r.require(!r.comp.symbols.isCoindexed(r.arg(0)), 0, "not be coindexed");
              r.require(!r.types.isPolymorphic(r.type(0)), 0, "not be polymorphic");
            });
  }

  private static void atomics(Consumer<IntrinsicRow> table) {
    TypePattern integer =
        new DummyPatterns.OfType(
            "an integer of ATOMIC_INT_KIND",
            (types, type) -> type == types.integer(ATOMIC_KIND),
            false);
    TypePattern either =
        new DummyPatterns.OfType(
            "an integer of ATOMIC_INT_KIND or a logical of ATOMIC_LOGICAL_KIND",
            (types, type) ->
                type == types.integer(ATOMIC_KIND) || type == types.logical(ATOMIC_KIND),
            false);
    DummyArgument counter = arg("atom", integer).with(Intent.INOUT);
    DummyArgument atom = arg("atom", either).with(Intent.INOUT);
    DummyArgument old = arg("old", sameAs(0)).with(Intent.OUT);
    for (String operation : List.of("ADD", "AND", "OR", "XOR")) {
      table.accept(
          atomic(Intrinsic.valueOf("ATOMIC_" + operation), counter, arg("value", INTEGER), STAT));
      table.accept(
          atomic(
              Intrinsic.valueOf("ATOMIC_FETCH_" + operation),
              counter,
              arg("value", INTEGER),
              old,
              STAT));
    }
    table.accept(
        atomic(
            Intrinsic.ATOMIC_CAS,
            atom,
            old,
            arg("compare", DummyPatterns.like(0)),
            arg("new", DummyPatterns.like(0)),
            STAT));
    table.accept(atomic(Intrinsic.ATOMIC_DEFINE, atom, arg("value", DummyPatterns.like(0)), STAT));
    table.accept(
        atomic(Intrinsic.ATOMIC_REF, arg("value", DATA).with(Intent.OUT), arg("atom", either), STAT)
            .checks(
                r ->
                    r.require(
                        r.comp.dtypes.kind(r.type(0)) == r.comp.dtypes.kind(r.type(1)),
                        0,
                        "have the type of 'atom'")));
    table.accept(
        subroutine(
                Intrinsic.EVENT_QUERY,
                arg("event", ofEnvironment("event_type")),
                arg("count", INTEGER).with(Intent.OUT),
                STAT)
            .checks(r -> r.require(!r.comp.symbols.isCoindexed(r.arg(0)), 0, "not be coindexed")));
  }

  /** See 16.5. */
  private static IntrinsicRow atomic(Intrinsic id, DummyArgument... dummies) {
    return subroutine(id, dummies)
        .checks(
            r -> {
              int atom = r.indexOf("atom");
              Symbols symbols = r.comp.symbols;
              r.require(
                  symbols.isCoindexed(r.arg(atom)) || symbols.corankOf(r.arg(atom)) > 0,
                  atom,
                  "be a coarray or a coindexed object");
            });
  }
}
