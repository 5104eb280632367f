package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.TestResult;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * A tiny suite and a mock compiler. The compiler runs its sources' lines that start with "compile"
 * as shell commands, and makes a script of those that start with "run". Both see the compiler's
 * arguments as $ARGS and a lasting folder as $STATE.
 */
abstract class MockSuite {
  private static final String COMPILER =
      """
      #!/bin/sh
      ARGS="$*" STATE=$(dirname "$0") output=/dev/null text=
      while [ $# -gt 0 ]; do
        case $1 in
          -o) output=$2; shift ;;
          -*) ;;
          *) file=$1; text="$text$(tr -d '\\r' < "$1")
      " ;;
        esac
        shift
      done
      eval "$(printf %s "$text" | sed -n 's/^compile //p')"
      [ "$output" != /dev/null ] || exit 0
      { echo '#!/bin/sh'; echo "ARGS='$ARGS' STATE='$STATE'"
        printf %s "$text" | sed -n 's/^run //p'; } > "$output"
      chmod +x "$output"
      """;

  @TempDir Path root;

  @BeforeEach
  void installCompiler() throws IOException {
    script("fc", COMPILER);
    Files.createDirectory(root.resolve("suite"));
  }

  Path script(String name, String text) throws IOException {
    Path file = Files.writeString(root.resolve(name), text);
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  void add(String name, String... lines) throws IOException {
    Path file = root.resolve("suite").resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, String.join("\n", lines) + "\n");
  }

  String path(String name) {
    return root.resolve(name).toString();
  }

  List<String> arguments(String... options) {
    List<String> arguments = new ArrayList<>(List.of(path("suite"), "--fc", path("fc")));
    arguments.addAll(List.of("--out", path("out")));
    arguments.addAll(List.of(options));
    return arguments;
  }

  Invocation run(String... options) {
    return Invocation.of(arguments(options));
  }

  Results results() throws IOException {
    return Results.read(root.resolve("out/results.json"));
  }

  /** Keeps the last results under another name, and returns its path. */
  String saveResults(String name) throws IOException {
    return Files.copy(root.resolve("out/results.json"), root.resolve(name)).toString();
  }

  void assertVerdicts(String expected, String... options) throws IOException {
    assertEquals("", run(options).err());
    assertEquals(
        expected, results().tests().stream().map(MockSuite::verdict).collect(Collectors.joining()));
  }

  private static String verdict(TestResult test) {
    String outcome =
        test.failed() ? test.failure().stage().label() + ": " + test.failure().cause() : "ok";
    return test.id().label() + " " + outcome + "\n";
  }

  static void assertHolds(String text, String part) {
    assertTrue(text.contains(part), () -> "no \"" + part + "\" in:\n" + text);
  }
}
