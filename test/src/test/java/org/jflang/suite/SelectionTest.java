package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SelectionTest extends MockSuite {
  @BeforeEach
  void addTests() throws IOException {
    add("a.f90", "run true");
    add("b.F", "run case $ARGS in -O2*) exit 1;; esac");
    add("io/c.f90", "run true");
  }

  @Test
  void listsAndPatternsChooseNames() throws IOException {
    Files.writeString(root.resolve("list"), "\uFEFF# chosen\r\na\r\n\r\nio/c.f90 # slow");
    assertVerdicts("a.f90 ok\nio/c.f90 ok\n", "--list", path("list"));
    assertVerdicts("a.f90 ok\n", "--filter=f90", "--exclude=^io/");
  }

  @Test
  void failedRerunsOnlyTheFailingCells() throws IOException {
    assertEquals(1, run("--flags", "-O0", "--flags", "-O2 -g").status());
    String first = saveResults("first.json");
    add("b.F", "run true");
    assertVerdicts("b.F [-O2 -g] ok\n", "--failed", first);
    assertHolds(run("--failed", first, "--flags=-O3").err(), "only for the flags [-O0, -O2 -g]");
    assertEquals(
        new Invocation(0, "-O0: 3 of 3 passed\n-O2 -g: 3 of 3 passed\n", ""),
        run("--failed", first, "--merge", first));
  }

  @Test
  void shardsMergeIntoTheWhole() throws IOException {
    assertVerdicts("a.f90 ok\nio/c.f90 ok\n", "--shard=1/2");
    String first = saveResults("1.json");
    assertVerdicts("b.F ok\n", "--shard=2/2");
    String second = saveResults("2.json");
    assertEquals(
        new Invocation(0, "3 of 3 passed\n", ""),
        Invocation.of(List.of("--merge", first, "--merge", second, "--out", path("all"))));
  }

  @Test
  void misuseIsExplained() throws IOException {
    Files.writeString(root.resolve("list"), "a\nz\n");
    Files.writeString(root.resolve("new"), "{\"format\":\"flang-test-results\",\"version\":99}");
    Files.writeString(root.resolve("bare"), "{\"format\":\"flang-test-results\",\"version\":1}");
    assertMisuse("the first is z", "--list", path("list"));
    assertMisuse("no test is selected", "--filter=z");
    assertMisuse("--shard takes I/N", "--shard=3/2");
    assertMisuse("cannot find the program", "--run-with", path("absent"));
    assertMisuse("absent does not exist", "--baseline", path("absent"));
    assertMisuse("not a results file", "--baseline", path("list"));
    assertMisuse("format version 99", "--baseline", path("new"));
    assertMisuse("is damaged", "--baseline", path("bare"));
    assertMisuse("must be positive", "--time-limit=0");
    assertMisuse("has no makefile", "--convention=make");
    assertMisuse("Unknown option", "--colour");
  }

  private void assertMisuse(String message, String... options) {
    Invocation refused = run(options);
    assertEquals(2, refused.status());
    assertHolds(refused.err(), message);
  }
}
