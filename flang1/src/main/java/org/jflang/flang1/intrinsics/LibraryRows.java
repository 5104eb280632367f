package org.jflang.flang1.intrinsics;

import static org.jflang.flang1.intrinsics.Patterns.DEFAULT_CHARACTER;
import static org.jflang.flang1.intrinsics.Patterns.INTEGER;
import static org.jflang.flang1.intrinsics.Patterns.arg;
import static org.jflang.flang1.intrinsics.Patterns.vector;
import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jflang.flang1.calls.Dummy;
import org.jflang.flang1.calls.TypePattern;
import org.jflang.flang1.intrinsics.Row.Typing;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;

/**
 * The 3F routines as gfortran's users call them: functions that need no declaration, and
 * subroutines whose last argument gets the function's result. Each becomes a call of the external
 * function.
 */
final class LibraryRows {
  private static final Typing WORD = r -> r.types.integer(4);
  private static final Typing LONG = r -> r.types.integer(8);
  private static final Typing SINGLE = r -> r.types.real(4);
  private static final Typing DATE = r -> r.types.character(1, 24);

  private static final TypePattern WORDS =
      new Patterns.OfType("INTEGER(4)", (types, type) -> type == types.integer(4), false);
  private static final TypePattern SINGLES =
      new Patterns.OfType("REAL(4)", (types, type) -> type == types.real(4), false);

  /** Integer arguments with these names are passed as INTEGER(8), and all others as INTEGER(4). */
  private static final Set<String> LONG_DUMMIES = Set.of("offset", "time");

  private static final Dummy UNIT = arg("unit", INTEGER);
  private static final Dummy NAME = arg("name", DEFAULT_CHARACTER);
  private static final Dummy VALUES = vector("values", WORDS).with(Intent.OUT);
  private static final Dummy STATUS = arg("status", INTEGER).with(Intent.OUT);

  private final Consumer<Row> table;

  private LibraryRows(Consumer<Row> table) {
    this.table = table;
  }

  static void addTo(Consumer<Row> table) {
    LibraryRows rows = new LibraryRows(table);
    rows.files();
    rows.units();
    rows.process();
    rows.clocks();
  }

  private void files() {
    Dummy[] paths = {arg("path1", DEFAULT_CHARACTER), arg("path2", DEFAULT_CHARACTER)};
    function("access", "access", WORD, NAME, arg("mode", DEFAULT_CHARACTER));
    withStatus("chdir", "chdir", NAME);
    withStatus("getcwd", "getcwd", text("c"));
    withStatus("lstat", "lstat", NAME, VALUES);
    withStatus("rename", "rename", paths);
    withStatus("stat", "stat", NAME, VALUES);
    withStatus("symlnk", "symlnk", paths);
    withStatus("unlink", "unlink", arg("path", DEFAULT_CHARACTER));
  }

  private void units() {
    Dummy[] place = {UNIT, arg("offset", INTEGER), arg("whence", INTEGER)};
    withStatus("fget", "getc", text("c"));
    withStatus("fgetc", "fgetc", UNIT, text("c"));
    withStatus("fput", "putc", arg("c", DEFAULT_CHARACTER));
    withStatus("fputc", "fputc", UNIT, arg("c", DEFAULT_CHARACTER));
    withStatus("fseek", "fseek64", place);
    withStatus("fstat", "fstat", UNIT, VALUES);
    both("ftell", "ftell64", LONG, arg("result", INTEGER).with(Intent.OUT), UNIT);
    function("fnum", "getfd", WORD, UNIT);
    function("isatty", "isatty", r -> r.types.logical(4), UNIT);
  }

  private void process() {
    for (String name : List.of("getgid", "getpid", "getuid", "ierrno")) {
      function(name, name, WORD);
    }
    withStatus("hostnm", "hostnm", text("c"));
    withStatus("system", "system", arg("command", DEFAULT_CHARACTER));
    function("lnblnk", "lnblnk", WORD, arg("string", DEFAULT_CHARACTER));
    Dummy flag = arg("flag", INTEGER);
    function("irand", "irand", WORD);
    function("irand", "irand", WORD, flag);
    function("rand", "rand", SINGLE);
    function("rand", "rand", SINGLE, flag);
  }

  private void clocks() {
    Dummy parts = vector("values", SINGLES).with(Intent.OUT);
    Dummy total = arg("total", Patterns.REAL).with(Intent.OUT);
    both("dtime", "dtime", SINGLE, total, parts);
    both("etime", "etime", SINGLE, total, parts);
    both("ctime", "ctime8", DATE, text("result"), arg("time", INTEGER));
    function("fdate", "fdate", DATE);
    function("mclock", "mclock", WORD);
    function("secnds", "secnds", SINGLE, arg("x", SINGLES));
    function("time", "time", WORD);
    function("time8", "time8", LONG);
    // With one argument the order is day, month, year.
    add("idate", Row.Category.SUBROUTINE, r -> call(r, "idate_values", NONE, 1), VALUES);
  }

  private static Dummy text(String name) {
    return arg(name, DEFAULT_CHARACTER).with(Intent.OUT);
  }

  private void withStatus(String name, String external, Dummy... dummies) {
    both(name, external, WORD, STATUS, dummies);
    if (!name.equals(external)) {
      add(name, Row.Category.SUBROUTINE, r -> call(r, external, NONE, dummies.length), dummies);
    }
  }

  private void both(String name, String external, Typing typing, Dummy result, Dummy... dummies) {
    function(name, external, typing, dummies);
    int count = dummies.length;
    Dummy[] all = Arrays.copyOf(dummies, count + 1);
    all[count] = result;
    add(
        name,
        Row.Category.SUBROUTINE,
        r ->
            r.build.intrinsic(
                NONE,
                NONE,
                Intrinsic.STORE_RESULT,
                r.arg(count),
                call(r, external, typing.of(r), count)),
        all);
  }

  private void function(String name, String external, Typing typing, Dummy... dummies) {
    add(
        name,
        Row.Category.TRANSFORMATIONAL,
        r -> call(r, external, typing.of(r), dummies.length),
        dummies);
  }

  private void add(String name, Row.Category category, Row.Rule rule, Dummy... dummies) {
    table.accept(
        Row.of(name, null, category, dummies).becomes(rule).extension().with(Row.Trait.LIBRARY));
  }

  /** A call with the first {@code count} arguments. The type is NONE for a subroutine. */
  private static @AstId int call(Reference r, String external, @DtypeId int type, int count) {
    int procedure =
        r.comp.symbols.create(
            external, SymKind.PROCEDURE, NONE, r.comp.diagnostics.currentPosition());
    r.comp.syms.set(procedure, SymFlag.EXTERNAL);
    r.comp.syms.set(procedure, type == NONE ? SymFlag.SUBROUTINE : SymFlag.FUNCTION);
    r.comp.syms.setType(procedure, type);
    AstList arguments = new AstList();
    for (int i = 0; i < count; i++) {
      int kind = LONG_DUMMIES.contains(r.dummy(i).name()) ? 8 : 4;
      arguments.add(
          r.types.isInteger(r.type(i))
              ? r.build.convert(r.arg(i), r.types.integer(kind))
              : r.arg(i));
    }
    return r.build.call(type, NONE, r.build.ident(procedure), arguments.toArray());
  }
}
