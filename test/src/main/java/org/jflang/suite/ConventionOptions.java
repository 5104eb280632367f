package org.jflang.suite;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jflang.suite.convention.ByteText;
import org.jflang.suite.convention.FileTest;
import org.jflang.suite.convention.MakeTest;
import org.jflang.suite.convention.ManifestTest;
import org.jflang.suite.convention.TestCase;
import picocli.CommandLine.Option;

/** How a folder's tests are found and judged. */
final class ConventionOptions {
  enum Convention {
    FILES,
    MANIFEST,
    MAKE
  }

  @Option(
      names = "--convention",
      paramLabel = "NAME",
      description =
          "files, manifest or make. Default: manifest if there is a tests.cmake, make if there is a"
              + " makefile with tests, else files.")
  Convention convention;

  @Option(
      names = "--dg-options",
      paramLabel = "REGEX",
      description = "manifest: the dg-options to pass on. Default: those that change the language.")
  Pattern optionFilter = Pattern.compile(ManifestTest.PORTABLE_OPTIONS);

  @Option(
      names = "--make-tests",
      paramLabel = "GLOB",
      description = "make: the files that name the tests. Default: inc/*.mk.")
  String testFiles = "inc/*.mk";

  @Option(
      names = "--make-targets",
      paramLabel = "TARGETS",
      description = "make: the targets of one test. Default: \"build run verify\".")
  String targets = "build run verify";

  @Option(
      names = "--make-variable",
      paramLabel = "NAME=VALUE",
      description = "make: one more variable; it may use $(TEST), $(FC), $(OPT) and $(HOMEQA).")
  Map<String, String> variables = new TreeMap<>();

  @Option(
      names = "--pass-line",
      paramLabel = "REGEX",
      description = "make: what a test prints when it passes.")
  Pattern passLine = Pattern.compile(MakeTest.PASS_LINE);

  List<TestCase> discover(Path folder) throws IOException {
    return switch (convention != null ? convention : detect(folder)) {
      case FILES -> FileTest.discover(folder);
      case MANIFEST -> ManifestTest.discover(folder, optionFilter);
      case MAKE -> makeTests(folder);
    };
  }

  private Convention detect(Path folder) throws IOException {
    if (MakeTest.makefile(folder).isPresent() && !makeTests(folder).isEmpty()) {
      return Convention.MAKE;
    }
    return ManifestTest.manifests(folder).isEmpty() ? Convention.FILES : Convention.MANIFEST;
  }

  private List<TestCase> makeTests(Path folder) throws IOException {
    return MakeTest.discover(
        folder, new MakeTest.Settings(testFiles, ByteText.words(targets), variables, passLine));
  }

  /** The settings that a verdict depends on. */
  String fingerprint() {
    return convention + " " + List.of(optionFilter, targets, new TreeMap<>(variables), passLine);
  }
}
