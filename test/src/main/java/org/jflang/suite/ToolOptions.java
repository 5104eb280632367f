package org.jflang.suite;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jflang.suite.convention.ByteText;
import org.jflang.suite.convention.Overrides;
import org.jflang.suite.convention.RelativePaths;
import org.jflang.suite.convention.Tolerance;
import org.jflang.suite.convention.Toolchain;
import org.jflang.suite.exec.Command;
import org.jflang.suite.exec.ExitStatus;
import org.jflang.suite.exec.ResourceLimits;
import org.jflang.suite.exec.Workspace;
import org.jflang.suite.result.UsageException;
import picocli.CommandLine.Option;

/** The programs that tests use, and their limits. */
final class ToolOptions {
  @Option(
      names = "--fc",
      paramLabel = "COMMAND",
      description = "The Fortran compiler. Default: this installation's jflang.")
  String fortran;

  @Option(names = "--cc", paramLabel = "COMMAND", description = "The C compiler. Default: cc.")
  String c = "cc";

  @Option(
      names = "--run-with",
      paramLabel = "COMMAND",
      description = "Start each test program under this, such as valgrind (not under make).")
  String runWith = "";

  @Option(
      names = "--emulator",
      paramLabel = "COMMAND",
      description = "Runs the programs of another processor, such as qemu-aarch64.")
  String emulator = "";

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "For one test, compilation included. Default: 120.")
  double seconds = 120;

  @Option(
      names = "--memory-limit",
      paramLabel = "MB",
      description = "Resident memory of all the processes of one test. Default: 4096.")
  long megabytes = 4096;

  @Option(
      names = "--data",
      paramLabel = "PATH",
      description = "A file or folder to copy into each test's folder. May be repeated.")
  List<Path> dataFiles = new ArrayList<>();

  @Option(
      names = "--tolerance",
      paramLabel = "RELATIVE",
      description = "Real numbers may differ from a reference output by this part of its value.")
  Double relativeTolerance;

  @Option(
      names = "--absolute-tolerance",
      paramLabel = "AMOUNT",
      description = "They may also differ by this much.")
  Double absoluteTolerance;

  @Option(names = "--refresh-dumps", description = "Rewrite the tests' golden dumps.")
  boolean refreshDumps;

  ResourceLimits limits() {
    if (!(seconds > 0) || megabytes <= 0) {
      throw new UsageException("--time-limit and --memory-limit must be positive");
    }
    return new ResourceLimits(seconds, megabytes);
  }

  Toolchain toolchain() throws IOException {
    String installed = System.getProperty("jflang.bin");
    List<String> compiler =
        resolve(
            fortran != null
                ? ByteText.words(fortran)
                : List.of(installed == null ? "jflang" : installed + "/jflang"));
    // The C compiler is looked for only when a test needs it, unless a path names it.
    List<String> cCompiler =
        new ArrayList<>(c.contains("/") ? resolve(ByteText.words(c)) : ByteText.words(c));
    cCompiler.addAll(bindingHeaderFlags(Path.of(compiler.get(0))));
    return new Toolchain(
        RelativePaths.resolve(compiler, Path.of("")),
        RelativePaths.resolve(cCompiler, Path.of("")),
        optionalCommand(emulator),
        optionalCommand(runWith),
        List.of(),
        Overrides.NONE,
        tolerance(),
        refreshDumps);
  }

  private Optional<Tolerance> tolerance() {
    if (relativeTolerance == null && absoluteTolerance == null) {
      return Optional.empty();
    }
    Tolerance tolerance =
        new Tolerance(
            Objects.requireNonNullElse(relativeTolerance, 0.0),
            Objects.requireNonNullElse(absoluteTolerance, 0.0));
    if (!tolerance.isValid()) {
      throw new UsageException("a tolerance must be a number that is not negative");
    }
    return Optional.of(tolerance);
  }

  List<Path> data() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path file : dataFiles) {
      if (!Files.exists(file)) {
        throw new NoSuchFileException(file.toString());
      }
      files.add(file.toAbsolutePath().normalize());
    }
    return files;
  }

  /** What the compiler says to --version; null if it does not know the flag. */
  String compilerVersion(Toolchain tools) throws IOException, InterruptedException {
    List<String> words = new ArrayList<>(tools.fortran());
    words.add("--version");
    try (Workspace workspace = new Workspace(limits())) {
      ExitStatus exit = workspace.run(Command.tool(words));
      return exit.status() != 0 || exit.log().isBlank()
          ? null
          : ByteText.readable(exit.log()).strip();
    }
  }

  private static List<String> optionalCommand(String text) throws IOException {
    return text.isBlank() ? List.of() : resolve(ByteText.words(text));
  }

  /** C sources must see the Fortran compiler's own ISO_Fortran_binding.h. */
  private static List<String> bindingHeaderFlags(Path compiler) throws IOException {
    Path bin = compiler.toRealPath().getParent();
    return Stream.of("include", "include/flang")
        .map(bin::resolveSibling)
        .filter(folder -> Files.exists(folder.resolve("ISO_Fortran_binding.h")))
        .map(folder -> "-I" + folder)
        .toList();
  }

  /** Makes the program's path absolute, since tests run in folders of their own. */
  private static List<String> resolve(List<String> command) {
    if (command.isEmpty()) {
      throw new UsageException("a compiler's command is empty");
    }
    String program = command.get(0);
    Stream<Path> candidates =
        program.contains("/")
            ? Stream.of(Path.of(program))
            : Stream.of(System.getenv().getOrDefault("PATH", "").split(":", -1))
                .map(folder -> Path.of(folder, program));
    Path found =
        candidates
            .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
            .findFirst()
            .orElseThrow(() -> new UsageException("cannot find the program " + program));
    return Stream.concat(Stream.of(found.toAbsolutePath().toString()), command.stream().skip(1))
        .toList();
  }
}
