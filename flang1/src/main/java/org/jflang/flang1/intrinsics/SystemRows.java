package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.DATA;
import static org.jflang.flang1.intrinsics.DummyPatterns.DEFAULT_CHARACTER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER_OR_REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.LOGICAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.REAL_OR_UNSIGNED;
import static org.jflang.flang1.intrinsics.DummyPatterns.anyRank;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.out;
import static org.jflang.flang1.intrinsics.DummyPatterns.vector;
import static org.jflang.flang1.intrinsics.IntrinsicRow.function;
import static org.jflang.flang1.intrinsics.IntrinsicRow.subroutine;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.intrinsics.IntrinsicRow.Trait;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;

/** The subroutines, and the functions that ask about the system. */
final class SystemRows {
  static final DummyArgument STAT = out("stat", INTEGER);
  static final DummyArgument ERRMSG = optional("errmsg", DEFAULT_CHARACTER).with(Intent.INOUT);

  private SystemRows() {}

  static void addTo(Consumer<IntrinsicRow> table) {
    commands(table);
    clocks(table);
    random(table);
    table.accept(
        subroutine(
                Intrinsic.MOVE_ALLOC,
                anyRank("from", DATA).with(DummyArgument.Attribute.ALLOCATABLE).with(Intent.INOUT),
                anyRank("to", DATA).with(DummyArgument.Attribute.ALLOCATABLE).with(Intent.OUT),
                STAT,
                ERRMSG)
            .checks(SystemRows::checkMove));
    table.accept(subroutine(Intrinsic.ABORT).extension().with(Trait.YIELDS));
    table.accept(
        subroutine(Intrinsic.EXIT, optional("status", INTEGER)).extension().with(Trait.YIELDS));
    table.accept(
        subroutine(Intrinsic.FLUSH, optional("unit", INTEGER)).extension().with(Trait.YIELDS));
  }

  /** For MOVE_ALLOC (16.9.147). */
  private static void checkMove(IntrinsicCall r) {
    r.require(TypePattern.isCompatible(r.comp, r.type(1), r.type(0)), 1, "have the type of 'from'");
    r.require(r.rank(0) == r.rank(1), 1, "have the rank of 'from'");
    r.require(
        r.comp.symbols.corankOf(r.arg(0)) == r.comp.symbols.corankOf(r.arg(1)),
        1,
        "have the corank of 'from'");
    r.require(!r.comp.symbols.isCoindexed(r.arg(0)), 0, "not be coindexed");
    r.require(!r.comp.symbols.isCoindexed(r.arg(1)), 1, "not be coindexed");
    r.require(
        r.types.isPolymorphic(r.type(1)) || !r.types.isPolymorphic(r.type(0)),
        1,
        "be polymorphic, since 'from' is");
  }

  private static void commands(Consumer<IntrinsicRow> table) {
    DummyArgument value = out("value", DEFAULT_CHARACTER);
    DummyArgument length = out("length", INTEGER);
    DummyArgument status = out("status", INTEGER);
    IntrinsicRow count =
        function(Intrinsic.COMMAND_ARGUMENT_COUNT).returns(IntrinsicCall::defaultInteger);
    table.accept(count);
    table.accept(count.named("iargc").extension());
    table.accept(
        subroutine(
            Intrinsic.GET_COMMAND, out("command", DEFAULT_CHARACTER), length, status, ERRMSG));
    IntrinsicRow argument =
        subroutine(
            Intrinsic.GET_COMMAND_ARGUMENT, arg("number", INTEGER), value, length, status, ERRMSG);
    table.accept(argument);
    table.accept(shortForm(argument, "getarg", arg("pos", INTEGER)));
    IntrinsicRow variable =
        subroutine(
            Intrinsic.GET_ENVIRONMENT_VARIABLE,
            arg("name", DEFAULT_CHARACTER),
            value,
            length,
            status,
            optional("trim_name", LOGICAL),
            ERRMSG);
    table.accept(variable);
    table.accept(shortForm(variable, "getenv", arg("name", DEFAULT_CHARACTER)));
    table.accept(
        subroutine(
            Intrinsic.EXECUTE_COMMAND_LINE,
            arg("command", DEFAULT_CHARACTER),
            optional("wait", LOGICAL),
            optional("exitstat", INTEGER).with(Intent.INOUT),
            out("cmdstat", INTEGER),
            optional("cmdmsg", DEFAULT_CHARACTER).with(Intent.INOUT)));
  }

  /** An older name, which takes only the first two arguments. */
  private static IntrinsicRow shortForm(IntrinsicRow row, String name, DummyArgument first) {
    return row.named(name)
        .extension()
        .taking(List.of(first, arg("value", DEFAULT_CHARACTER).with(Intent.OUT)))
        .becomes(
            r -> {
              @AstId int[] all = new @AstId int[row.dummies().size()];
              all[0] = r.arg(0);
              all[1] = r.arg(1);
              return r.build.intrinsic(NONE, NONE, row.id(), all);
            });
  }

  private static void clocks(Consumer<IntrinsicRow> table) {
    table.accept(subroutine(Intrinsic.CPU_TIME, arg("time", REAL).with(Intent.OUT)));
    table.accept(
        subroutine(
                Intrinsic.DATE_AND_TIME,
                out("date", DEFAULT_CHARACTER),
                out("time", DEFAULT_CHARACTER),
                out("zone", DEFAULT_CHARACTER),
                vector("values", INTEGER).asOptional().with(Intent.OUT))
            .checks(r -> requireSize(r, 3, 8)));
    table.accept(
        subroutine(
            Intrinsic.SYSTEM_CLOCK,
            out("count", INTEGER),
            out("count_rate", INTEGER_OR_REAL),
            out("count_max", INTEGER)));
  }

  private static void requireSize(IntrinsicCall r, int index, int least) {
    long size = r.has(index) ? r.extents(index)[0] : Shapes.UNKNOWN;
    r.require(
        size == Shapes.UNKNOWN || size >= least, index, "have at least " + least + " elements");
  }

  private static void random(Consumer<IntrinsicRow> table) {
    table.accept(
        subroutine(
            Intrinsic.RANDOM_INIT, arg("repeatable", LOGICAL), arg("image_distinct", LOGICAL)));
    table.accept(
        subroutine(Intrinsic.RANDOM_NUMBER, anyRank("harvest", REAL_OR_UNSIGNED).with(Intent.OUT)));
    table.accept(
        subroutine(
            Intrinsic.RANDOM_SEED,
            out("size", INTEGER),
            vector("put", INTEGER).asOptional(),
            vector("get", INTEGER).asOptional().with(Intent.OUT)));
  }
}
