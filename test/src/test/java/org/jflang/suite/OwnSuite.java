package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jflang.suite.exec.Command;
import org.jflang.suite.result.Failure;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.TestResult;
import org.junit.jupiter.api.DynamicTest;

/** Runs test/fortran through the built installation, and hands each result to JUnit. */
final class OwnSuite {
  static final Path ROOT = Path.of(System.getProperty("jflang.root"));
  static final Path BIN = ROOT.resolve("target/dist/bin");

  private OwnSuite() {}

  /** The reports stay in target/test-reports/NAME. */
  static Stream<DynamicTest> run(String name, String... options) throws IOException {
    Path reports = ROOT.resolve("target/test-reports").resolve(name);
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.add("--fc=" + Command.quote(BIN.resolve("jflang").toString()) + " -fverify");
    arguments.add("--out=" + reports);
    arguments.add(ROOT.resolve("test/fortran").toString());
    assertEquals("", Invocation.of(arguments).err());
    return Results.read(reports.resolve("results.json")).tests().stream()
        .map(
            test ->
                dynamicTest(
                    test.id().label(), () -> assertFalse(test.failed(), () -> explain(test))));
  }

  private static String explain(TestResult test) {
    Failure failure = test.failure();
    return "%s: %s: %s%n$ %s%n%s"
        .formatted(
            test.id().label(),
            failure.stage().label(),
            failure.message(),
            test.command(),
            failure.log());
  }
}
