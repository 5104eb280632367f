package org.jflang.suite;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jflang.suite.convention.FileTest;
import org.jflang.suite.convention.TestCase;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * The IR of every Fortran test, with all the metadata that {@code -O2 -g} brings, is accepted by
 * the oldest and the newest LLVM and uses opaque pointers only.
 */
class IrDialectTest {
  private static final Pattern STRING = Pattern.compile("\"[^\"]*\"");
  private static final Pattern OLD_POINTER = Pattern.compile("\\*|\\bbitcast \\(?ptr\\b");

  @TempDir Path scratch;

  @TestFactory
  @Execution(ExecutionMode.CONCURRENT)
  Stream<DynamicTest> everyTestGivesPortableIr() throws IOException {
    return FileTest.discover(OwnSuite.ROOT.resolve("test/fortran")).stream()
        .filter(test -> !test.source().getFileName().toString().startsWith("bad_"))
        .map(test -> DynamicTest.dynamicTest(test.name(), () -> check(test)));
  }

  private void check(TestCase test) throws IOException, InterruptedException {
    assumeFalse(header(test, "flags").contains("-fparse-only"), "it makes no IR");
    Path folder = Files.createTempDirectory(scratch, "ir");
    List<String> command = new ArrayList<>();
    List<String> drivers = header(test, "driver");
    command.add(OwnSuite.BIN.resolve(drivers.isEmpty() ? "jflang" : drivers.get(0)).toString());
    command.addAll(header(test, "flags"));
    command.addAll(List.of("-O2", "-g", "-w", "-emit-flang-llvm"));
    header(test, "sources").stream()
        .filter(name -> !name.endsWith(".c"))
        .forEach(name -> command.add(test.source().resolveSibling(name).toString()));
    command.add(test.source().toString());
    run(folder, command);

    List<Path> modules;
    try (Stream<Path> files = Files.list(folder)) {
      modules = files.filter(file -> file.toString().endsWith(".ll")).toList();
    }
    assertFalse(modules.isEmpty());
    for (Path module : modules) {
      String code = STRING.matcher(Files.readString(module, ISO_8859_1)).replaceAll("");
      assertTrue(OLD_POINTER.matcher(code).results().findAny().isEmpty(), module.toString());
      for (String verifier : List.of("llvm-as-15", "llvm-as-22")) {
        // Broken debug information only draws a warning.
        assertEquals("", run(folder, List.of(verifier, "-disable-output", module.toString())));
      }
    }
  }

  private static List<String> header(TestCase test, String key) throws IOException {
    return ((FileTest) test).headerWords(key);
  }

  private static String run(Path folder, List<String> command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), ISO_8859_1);
    assertEquals(0, process.waitFor(), String.join(" ", command) + "\n" + output);
    return output;
  }
}
