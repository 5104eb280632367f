package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.Patterns.DEFAULT_CHARACTER;
import static org.jflang.flang1.intrinsics.Patterns.INTEGER;
import static org.jflang.flang1.intrinsics.Patterns.REAL;
import static org.jflang.flang1.intrinsics.Patterns.arg;
import static org.jflang.flang1.intrinsics.Patterns.optional;
import static org.jflang.flang1.intrinsics.Patterns.out;
import static org.jflang.flang1.intrinsics.Patterns.vector;
import static org.jflang.flang1.intrinsics.Row.ids;
import static org.jflang.flang1.intrinsics.Row.subroutine;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jflang.flang1.calls.Dummy;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.intrinsics.Row.Trait;
import org.jflang.flang1.intrinsics.Row.Typing;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;

/**
 * GNU Fortran's procedures for the operating system. A subroutine form has one more argument than
 * its function, for the result.
 */
final class LibraryRows {
  private static final Typing INT = Reference::defaultInteger;
  private static final Typing WIDE = r -> r.types.integer(Long.BYTES);
  private static final Typing FLOAT = r -> r.types.real(Float.BYTES);
  private static final Typing DATE = r -> r.types.character(1, 24);
  private static final Dummy STATUS = out("status", INTEGER);
  private static final Dummy UNIT = arg("unit", INTEGER);
  private static final Dummy VALUES = vector("values", INTEGER).with(Intent.OUT);

  private final Consumer<Row> table;

  private LibraryRows(Consumer<Row> table) {
    this.table = row -> table.accept(row.extension().with(Trait.YIELDS).with(Trait.LIBRARY));
  }

  static void addTo(Consumer<Row> table) {
    LibraryRows rows = new LibraryRows(table);
    rows.files();
    rows.units();
    rows.process();
    rows.time();
    rows.numbers();
  }

  private static Dummy text(String name) {
    return arg(name, DEFAULT_CHARACTER);
  }

  private static Dummy textOut(String name) {
    return text(name).with(Intent.OUT);
  }

  private void function(Intrinsic id, Typing result, Dummy... dummies) {
    table.accept(Row.function(id, dummies).returns(result));
  }

  private void call(Intrinsic id, Dummy... dummies) {
    table.accept(subroutine(id, dummies));
  }

  private void both(Intrinsic id, Typing result, Dummy last, Dummy... dummies) {
    function(id, result, dummies);
    call(id, Stream.concat(Stream.of(dummies), Stream.of(last)).toArray(Dummy[]::new));
  }

  private void withStatus(Intrinsic id, Dummy... dummies) {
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
    function(Intrinsic.ISATTY, Reference::defaultLogical, UNIT);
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
    Dummy time = arg("time", INTEGER);
    Dummy seconds = arg("time", REAL).with(Intent.OUT);
    both(Intrinsic.CTIME, DATE, textOut("result"), time);
    both(Intrinsic.FDATE, DATE, textOut("date"));
    ids("DTIME ETIME")
        .forEach(id -> both(id, FLOAT, seconds, vector("values", REAL).with(Intent.OUT)));
    ids("GMTIME LTIME").forEach(id -> call(id, time, VALUES));
    ids("IDATE ITIME").forEach(id -> call(id, VALUES));
    TypePattern halfWord =
        new Patterns.OfType("INTEGER(2)", (types, type) -> type == types.integer(2), false);
    Stream<Dummy> parts =
        Stream.of("month", "day", "year").map(name -> arg(name, halfWord).with(Intent.OUT));
    table.accept(subroutine(Intrinsic.SHORT_IDATE, parts.toArray(Dummy[]::new)).named("idate"));
    both(Intrinsic.SECOND, FLOAT, seconds);
    function(Intrinsic.SECNDS, FLOAT, arg("x", REAL));
    for (Intrinsic id : ids("MCLOCK TIME")) {
      Row row = Row.function(id);
      table.accept(row.returns(INT));
      table.accept(row.named(row.name() + "8").returns(WIDE));
    }
  }

  private void numbers() {
    Dummy flag = optional("flag", INTEGER);
    function(Intrinsic.IRAND, INT, flag);
    function(Intrinsic.RAND, FLOAT, flag);
    table.accept(Row.function(Intrinsic.RAND, flag).named("ran").returns(FLOAT));
    call(Intrinsic.SRAND, arg("seed", INTEGER));
  }
}
