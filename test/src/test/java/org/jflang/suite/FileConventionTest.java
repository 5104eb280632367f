package org.jflang.suite;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class FileConventionTest extends MockSuite {
  @Test
  void failuresGetTheirStageAndCause() throws IOException {
    add("a.f90", "run true");
    add("b.f90", "compile echo \"$file:3:4: error: no type for 'x'\"; exit 1");
    add("c.f90", "compile echo \"$file:3:4: internal error: index 7\"; exit 1");
    add("d.f90", "compile kill -SEGV $$");
    add("e.f90", "compile echo \"e.o: undefined reference to \\`sub_'\"; exit 1");
    add("f.f90", "run echo 'STOP 12' >&2; exit 12");
    add("g.f90", "run kill -SEGV $$");
    assertVerdicts(
        """
        a.f90 ok
        b.f90 compile: no type for '*'
        c.f90 crash: internal error: index N
        d.f90 crash: SIGSEGV
        e.f90 link: undefined symbol sub_
        f.f90 run: STOP N
        g.f90 run: SIGSEGV
        """);
  }

  @Test
  void referenceFilesGiveInputOutputAndStatus() throws IOException {
    add("echo.f", "run cat; exit 3");
    add("echo.reference_input", "one", "two");
    add("echo.reference_output", "one", "two", "exit 3");
    add("saved.f", "run echo one; echo two");
    Files.writeString(root.resolve("suite/saved.reference_output"), "\uFEFFone\r\ntwo");
    add("short.f", "run echo one");
    add("short.reference_output", "one", "two");
    add("spacing.f", "run echo ' one'");
    add("spacing.reference_output", "one", "exit 0");
    add("status.f", "run exit 0");
    add("status.reference_output", "exit 1");
    assertVerdicts(
        """
        echo.f ok
        saved.f ok
        short.f output: output differs from the reference
        spacing.f output: output differs from the reference in spacing
        status.f run: exit status 0
        """);
  }

  private void addDumping(String name, int made, String value, String... more) throws IOException {
    String row = "%6d %6d %5d  %-9s t$%d = %s".formatted(made, made + 1, 3, "", made, value);
    add(
        name,
        "! dump: expand",
        "! action: compile",
        "compile echo '== std of s after expand'; echo '" + row + "'",
        String.join("\n", more));
  }

  @Test
  void oneSwitchRefreshesDumpsWhoseMadeNumbersDoNotCount() throws IOException {
    addDumping("a.f90", 15, "1");
    assertVerdicts("a.f90 ir: dump differs from the reference\n");
    assertVerdicts("a.f90 ok\n", "--refresh-dumps");
    assertHolds(Files.readString(root.resolve("suite/a.reference_dump")), " t$1 = 1\n");
    addDumping("a.f90", 207, "1");
    assertVerdicts("a.f90 ok\n");
    addDumping("a.f90", 207, "2");
    assertVerdicts("a.f90 ir: dump differs from the reference\n");
  }

  @Test
  void noRefreshBlessesARemarkOrAnEmptyDump() throws IOException {
    String remark = "compile echo \"$file:4:1: remark: it fires\" >&2";
    addDumping("elsewhere.f90", 1, "1", remark, "x ! remark: fires");
    add("empty.f90", "! dump: expand", "! action: compile");
    addDumping("right.f90", 1, "1", "x ! remark: fires", remark, "y ! no-remark: fires");
    addDumping("unwanted.f90", 1, "1", "x ! no-remark: fires", remark);
    assertVerdicts(
        """
        elsewhere.f90 messages: missing remark
        empty.f90 ir: the dump is empty
        right.f90 ok
        unwanted.f90 messages: unexpected remark
        """,
        "--refresh-dumps");
  }

  @Test
  void headerSteersCompilerAndProgram() throws IOException {
    script("other", "#!/bin/sh\nexec \"$(dirname \"$0\")/fc\" -other \"$@\"\n");
    script("cc", "#!/bin/sh\ncp \"$2\" \"$4\"\n");
    add("m.f90", "run module=1");
    add("support/x.c", "run c=2");
    add("support/unused.f90", "run false");
    add(
        "all.f90",
        "\uFEFF! flags: -r8\r",
        "! driver: other",
        "! sources: m.f90 support/x.c",
        "! args: 'a b' c",
        "! env: NAME=value",
        "! exit: 4",
        "! stdout: 1 2 a b -other -O2 -r8",
        "! stderr: d\u00e9j\u00e0 set",
        "run echo $module $c $1 $ARGS; echo d\u00e9j\u00e0 ${NAME:+set} >&2; exit 4");
    add("late.f90", "run true", "! exit: 1");
    add("library.f90", "! action: compile", "run false");
    add("quiet.f90", "! stderr: text", "run echo text");
    add("typo.f90", "! exit: one");
    assertVerdicts(
        """
        all.f90 [-O2] ok
        late.f90 [-O2] ok
        library.f90 [-O2] ok
        quiet.f90 [-O2] output: stderr lacks a text
        typo.f90 [-O2] setup: exit is not a number
        """,
        "--flags",
        "-O2",
        "--cc",
        path("cc"));
  }

  @Test
  void runWithWrapsAllButNativeTests() throws IOException {
    script("checker", "#!/bin/sh\n\"$@\"; exit 97\n");
    add("a.f90", "run true");
    add("b.f90", "! native: needs 80-bit reals", "run true");
    assertVerdicts("a.f90 run: exit status 97\nb.f90 ok\n", "--run-with", path("checker"));
  }

  @Test
  void badTestsDrawExactlyTheMarkedMessages() throws IOException {
    String refuse = "compile echo \"$file:2:1: error: no type here\"; exit 1";
    add("bad_accepted.f90", "x ! error: no type");
    add("bad_above.f90", "! error: no type", "x", refuse);
    add(
        "bad_classic.f90",
        "x ! error: S-0038-no type",
        "compile echo \"F90-S-0038-no type ($file: 1)\"; exit 1");
    add("bad_crash.f90", "", "x ! error: no type", "compile echo internal error", refuse);
    add("bad_extra.f90", "", "x ! error: no", "compile echo \"$file:9:1: warning: odd\"", refuse);
    add(
        "bad_gnu.f90",
        "x ! error: no type",
        "compile printf '%s:1:3:\\n\\n 1 | x\\nError: no type\\n' \"$file\"; exit 1");
    add("bad_line.f90", "x ! error: no type", refuse);
    add("bad_severity.f90", "", "x ! error: no ! warning: type", refuse);
    add("bad_text.f90", "", "x ! error: no rank", refuse);
    add("bad_unmarked.f90", refuse);
    add("bad_unplaced.f90", "! message: too deep", "compile echo error: too deep; exit 1");
    add("silent.f90", "x ! warning: odd");
    assertVerdicts(
        """
        bad_above.f90 ok
        bad_accepted.f90 messages: the compiler accepted the program
        bad_classic.f90 ok
        bad_crash.f90 crash: internal error
        bad_extra.f90 messages: unexpected message: odd
        bad_gnu.f90 ok
        bad_line.f90 messages: missing error: no type
        bad_severity.f90 messages: missing warning: type
        bad_text.f90 messages: missing error: no rank
        bad_unmarked.f90 setup: a bad_ test names no error
        bad_unplaced.f90 ok
        silent.f90 messages: missing warning: odd
        """);
  }

  @Test
  void irPatternsCountLines() throws IOException {
    String[] ir = {
      "run define void @big_sum_() {",
      "run fadd",
      "run }",
      "run define void @_JF1m3sum() {",
      "run fadd",
      "run fadd",
      "run fmul",
      "run }"
    };
    String body = "! action: compile\n" + String.join("\n", ir);
    add("absent.f90", body, "! ir: fdiv");
    add("counted.f90", body, "! ir-count: 3 fadd", "! ir-function: sum", "! ir-count: 2 fadd");
    add("forbidden.f90", body, "! ir-not: f(mul|div)");
    add("malformed.f90", body, "! ir-count: fadd");
    add("scoped.f90", body, "! ir-function: big_sum", "! ir: fadd", "! ir-not: fmul");
    add("unknown.f90", body, "! ir-function: um", "! ir-not: fdiv");
    assertVerdicts(
        """
        absent.f90 ir: too few matching lines
        counted.f90 ok
        forbidden.f90 ir: too many matching lines
        malformed.f90 setup: malformed IR comment
        scoped.f90 ok
        unknown.f90 ir: function not defined
        """);
  }
}
