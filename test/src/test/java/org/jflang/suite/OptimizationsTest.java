package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jflang.shared.options.Optimization;
import org.jflang.suite.convention.FileTest;
import org.jflang.suite.convention.TestCase;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds the tests and the manual to the list of optimisations. */
class OptimizationsTest {
  private static final Path CASES = OwnSuite.ROOT.resolve("test/fortran/optimizations");

  @TestFactory
  Stream<DynamicTest> eachHasADumpACaseThatItSparesAndAProgram() {
    return Stream.of(Optimization.values())
        .map(row -> dynamicTest(row.flagName(), () -> requireCases(row.flagName())));
  }

  private static void requireCases(String name) throws IOException {
    boolean hasDump = false;
    boolean hasSparedCase = false;
    boolean hasProgram = false;
    for (TestCase found : FileTest.discover(CASES.resolve(name))) {
      FileTest test = (FileTest) found;
      String text = Files.readString(test.source());
      // The markers of a test that does not ask for the remarks would prove nothing.
      if (test.headerWords("flags").contains("-Minfo=" + name)) {
        boolean fires = text.contains("! remark: " + name + ":");
        hasDump |= fires && test.headerWords("dump").contains(name);
        hasProgram |= fires && test.headerWords("action").isEmpty() && text.contains("error stop");
        hasSparedCase |= text.contains("! no-remark: " + name + ":");
      }
    }
    assertTrue(hasDump, "no golden dump shows it firing");
    assertTrue(hasSparedCase, "no case says that it must not fire");
    assertTrue(hasProgram, "no program in which it fires checks its results");
  }

  /** A limit refuses every application after some, and must leave right code wherever it falls. */
  @TestFactory
  Stream<DynamicTest> programsAreRightUnderALimit() throws IOException {
    List<String> options = new ArrayList<>(List.of("--filter=^optimizations/.*/results"));
    for (int limit : new int[] {0, 1, 2, 4, 7}) {
      options.add("--flags=-O0 -fopt-limit=" + limit);
    }
    return OwnSuite.run("limits", options.toArray(String[]::new));
  }

  @Test
  void noneIsOnWithoutOptimization() {
    assertTrue(Stream.of(Optimization.values()).allMatch(row -> row.level() > 0));
  }

  @Test
  void theManualHasEveryRow() throws IOException {
    List<String> documented =
        Files.readAllLines(OwnSuite.ROOT.resolve("docs/optimizations.md")).stream()
            .filter(line -> line.matches("\\| `[a-z-]+` \\| `-O\\d`.*"))
            .map(line -> String.join("|", List.of(line.split("\\|", -1)).subList(1, 4)).strip())
            .sorted()
            .toList();
    assertEquals(
        Stream.of(Optimization.values()).map(OptimizationsTest::firstCells).sorted().toList(),
        documented);
  }

  private static String firstCells(Optimization row) {
    return "`%s` | `-O%d`%s | %s"
        .formatted(
            row.flagName(),
            row.level(),
            row.has(Optimization.Trait.GROWS_CODE) ? ", not `-Os`" : "",
            row.phase().equals(row.flagName()) ? "a pass" : "`" + row.phase() + "`");
  }
}
