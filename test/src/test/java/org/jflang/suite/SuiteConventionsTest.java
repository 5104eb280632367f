package org.jflang.suite;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class SuiteConventionsTest extends MockSuite {
  @Test
  void manifestNamesRunTestsAndTheirSources() throws IOException {
    add(
        "part/tests.cmake",
        "# run;<sources>;<xfail>",
        "compile;skipped.f90;;;;",
        "run;main.f90 extra.f90;;;;",
        "run;stops.f90;xfail;;;",
        "run;survives.f90;xfail;;;");
    add("part/main.f90", "run status=1");
    add("part/extra.f90", "run [ $status = 1 ]");
    add("part/stops.f90", "run exit 2");
    add("part/survives.f90", "run true");
    assertVerdicts(
        """
        part/main.f90 ok
        part/stops.f90 ok
        part/survives.f90 run: the program should have failed
        """);
  }

  @Test
  void dgOptionsPassThroughAFilter() throws IOException {
    add("tests.cmake", "run;a.f90;;;;");
    add(
        "a.f90",
        "! { dg-options \"-Wall -fbackslash\" }",
        "! { dg-additional-options \"-cpp\" }",
        "! { dg-options \"-fopenmp\" { target other-*-* } }",
        "run echo ${ARGS%% /*} >&2; exit 1");
    assertVerdicts("a.f90 run: -fbackslash -cpp\n");
    assertVerdicts("a.f90 run: -Wall\n", "--dg-options", "-W.*");
  }

  @Test
  void makefileTestsNeedTheirPassLine() throws IOException {
    add(
        "makefile",
        "build:",
        "\t-$(FC) $(OPT) $(HOMEQA)/src/$(TEST).f90 -o $(TEST).exe",
        "run:",
        "\t$(TEST).exe",
        "verify: ;");
    addMakeTest("broken", "compile echo \"F90-S-0034-Syntax error at 12 ($file: 1)\"; exit 1");
    addMakeTest("dies", "run kill -SEGV $$");
    addMakeTest("flags", "run case $ARGS in -O2*) echo PASS;; esac");
    addMakeTest("good", "run echo ' 3 tests PASSED. 0 tests failed.'");
    addMakeTest("mute", "run true");
    addMakeTest("stops", "run echo ERROR STOP 3; exit 3");
    addMakeTest("wrong", "run echo ' 2 tests PASSED. 1 tests failed.'");
    assertVerdicts(
        """
        broken [-O2] compile: F90-S-0034-Syntax error at N
        dies [-O2] run: Segmentation fault
        flags [-O2] ok
        good [-O2] ok
        mute [-O2] output: no pass line
        stops [-O2] run: ERROR STOP N
        wrong [-O2] output: the test reports a failure
        """,
        "--flags=-O2");
  }

  @Test
  void makefileConventionIsAdjustable() throws IOException {
    add("Makefile", "check:", "\t@echo $(CASE) is fine");
    add("cases/one.txt");
    add("cases/two.txt");
    assertVerdicts(
        "one ok\ntwo output: no pass line\n",
        "--make-tests=cases/*.txt",
        "--make-targets=check",
        "--make-variable=CASE=$(TEST)",
        "--pass-line=^one is fine");
  }

  @Test
  void makefileMayAskForMessagesToBeChecked() throws IOException {
    add(
        "makefile",
        "build:",
        "\t-$(FC) -c $(HOMEQA)/src/$(TEST).f90 > log 2>&1",
        "run: ;",
        "verify:",
        "\t$(COMP_CHECK) $(HOMEQA)/src/$(TEST).f90 log $(FC)");
    String refuse = "compile echo \"F90-S-0038-no type ($file: 2)\"; exit 1";
    addMakeTest("next", "!{error \"PGF90-S-0038-no type\"}", "x", refuse);
    addMakeTest("numbered", "", "x", "!{error \"PGF90-S-0038-no type\" 2}", refuse);
    addMakeTest("other", "!{error \"PGF90-S-0039-no rank\"}", "x", refuse);
    assertVerdicts(
        """
        next ok
        numbered ok
        other messages: missing error: F90-S-0039-no rank
        """);
  }

  private void addMakeTest(String name, String... lines) throws IOException {
    add("inc/" + name + ".mk");
    add("src/" + name + ".f90", lines);
  }
}
