package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.DummyPatterns.DEFAULT_CHARACTER;
import static org.jflang.flang1.intrinsics.DummyPatterns.INTEGER;
import static org.jflang.flang1.intrinsics.DummyPatterns.REAL;
import static org.jflang.flang1.intrinsics.DummyPatterns.arg;
import static org.jflang.flang1.intrinsics.DummyPatterns.optional;
import static org.jflang.flang1.intrinsics.DummyPatterns.out;
import static org.jflang.flang1.intrinsics.DummyPatterns.vector;
import static org.jflang.flang1.intrinsics.IntrinsicRow.ids;
import static org.jflang.flang1.intrinsics.IntrinsicRow.subroutine;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.intrinsics.IntrinsicRow.Trait;
import org.jflang.flang1.intrinsics.IntrinsicRow.Typing;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;

/**
 * GNU Fortran's procedures for the operating system. A subroutine form has one more argument than
 * its function, for the result.
 */
final class LibraryRows {
  private static final Typing INT = IntrinsicCall::defaultInteger;
  private static final Typing WIDE = r -> r.types.integer(Long.BYTES);
  private static final Typing FLOAT = r -> r.types.real(Float.BYTES);
  private static final Typing DATE = r -> r.types.character(1, 24);
  private static final DummyArgument STATUS = out("status", INTEGER);
  private static final DummyArgument UNIT = arg("unit", INTEGER);
  private static final DummyArgument VALUES = vector("values", INTEGER).with(Intent.OUT);

  private final Consumer<IntrinsicRow> table;

  private LibraryRows(Consumer<IntrinsicRow> table) {
    this.table = row -> table.accept(row.extension().with(Trait.YIELDS).with(Trait.LIBRARY));
  }

  static void addTo(Consumer<IntrinsicRow> table) {
    LibraryRows rows = new LibraryRows(table);
    rows.files();
    rows.units();
    rows.process();
    rows.time();
    rows.numbers();
  }

  private static DummyArgument text(String name) {
    return arg(name, DEFAULT_CHARACTER);
  }

  private static DummyArgument textOut(String name) {
    return text(name).with(Intent.OUT);
  }

  private void function(Intrinsic id, Typing result, DummyArgument... dummies) {
    table.accept(IntrinsicRow.function(id, dummies).returns(result));
  }

  private void call(Intrinsic id, DummyArgument... dummies) {
    table.accept(subroutine(id, dummies));
  }

  private void both(Intrinsic id, Typing result, DummyArgument last, DummyArgument... dummies) {
    function(id, result, dummies);
    call(id, Stream.concat(Stream.of(dummies), Stream.of(last)).toArray(DummyArgument[]::new));
  }

  private void withStatus(Intrinsic id, DummyArgument... dummies) {
    both(id, INT, STATUS, dummies);
  }

  private void files() {
    function(Intrinsic.ACCESS, INT, text("name"), text("mode"));
    withStatus(Intrinsic.CHDIR, text("name"));
    withStatus(Intrinsic.CHMOD, text("name"), text("mode"));
    withStatus(Intrinsic.GETCWD, textOut("c"));
    ids("LINK RENAME SYMLNK").forEach(id -> withStatus(id, text("path1"), text("path2")));
    ids("LSTAT STAT").forEach(id -> withStatus(id, text("name"), VALUES));
    both(Intrinsic.UMASK, INT, out("old", INTEGER), arg("mask", INTEGER));
    withStatus(Intrinsic.UNLINK, text("path"));
  }

  private void units() {
    withStatus(Intrinsic.FGET, textOut("c"));
    withStatus(Intrinsic.FGETC, UNIT, textOut("c"));
    withStatus(Intrinsic.FPUT, text("c"));
    withStatus(Intrinsic.FPUTC, UNIT, text("c"));
    withStatus(Intrinsic.FSEEK, UNIT, arg("offset", INTEGER), arg("whence", INTEGER));
    withStatus(Intrinsic.FSTAT, UNIT, VALUES);
    both(Intrinsic.FTELL, WIDE, out("offset", INTEGER), UNIT);
    function(Intrinsic.FNUM, INT, UNIT);
    function(Intrinsic.ISATTY, IntrinsicCall::defaultLogical, UNIT);
  }

  private void process() {
    ids("GETGID GETPID GETUID IERRNO").forEach(id -> function(id, INT));
    call(Intrinsic.BACKTRACE);
    call(Intrinsic.GERROR, textOut("result"));
    call(Intrinsic.GETLOG, textOut("c"));
    call(Intrinsic.PERROR, text("string"));
    call(Intrinsic.SLEEP, arg("seconds", INTEGER));
    withStatus(Intrinsic.HOSTNM, textOut("c"));
    withStatus(Intrinsic.KILL, arg("pid", INTEGER), arg("sig", INTEGER));
    withStatus(Intrinsic.SYSTEM, text("command"));
    function(Intrinsic.MALLOC, r -> r.types.index, arg("size", INTEGER));
    call(Intrinsic.FREE, arg("ptr", INTEGER));
  }

  private void time() {
    DummyArgument time = arg("time", INTEGER);
    DummyArgument seconds = arg("time", REAL).with(Intent.OUT);
    both(Intrinsic.CTIME, DATE, textOut("result"), time);
    both(Intrinsic.FDATE, DATE, textOut("date"));
    ids("DTIME ETIME")
        .forEach(id -> both(id, FLOAT, seconds, vector("values", REAL).with(Intent.OUT)));
    ids("GMTIME LTIME").forEach(id -> call(id, time, VALUES));
    ids("IDATE ITIME").forEach(id -> call(id, VALUES));
    TypePattern halfWord =
        new DummyPatterns.OfType("INTEGER(2)", (types, type) -> type == types.integer(2), false);
    Stream<DummyArgument> parts =
        Stream.of("month", "day", "year").map(name -> arg(name, halfWord).with(Intent.OUT));
    table.accept(
        subroutine(Intrinsic.SHORT_IDATE, parts.toArray(DummyArgument[]::new)).named("idate"));
    both(Intrinsic.SECOND, FLOAT, seconds);
    function(Intrinsic.SECNDS, FLOAT, arg("x", REAL));
    for (Intrinsic id : ids("MCLOCK TIME")) {
      IntrinsicRow row = IntrinsicRow.function(id);
      table.accept(row.returns(INT));
      table.accept(row.named(row.name() + "8").returns(WIDE));
    }
  }

  private void numbers() {
    DummyArgument flag = optional("flag", INTEGER);
    function(Intrinsic.IRAND, INT, flag);
    function(Intrinsic.RAND, FLOAT, flag);
    table.accept(IntrinsicRow.function(Intrinsic.RAND, flag).named("ran").returns(FLOAT));
    call(Intrinsic.SRAND, arg("seed", INTEGER));
  }
}
