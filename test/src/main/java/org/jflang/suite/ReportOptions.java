package org.jflang.suite;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jflang.suite.report.HtmlReport;
import org.jflang.suite.report.JUnitXml;
import org.jflang.suite.report.TextReport;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.RunComparison;
import picocli.CommandLine.Option;

/** Where results go, and what they are compared with. */
final class ReportOptions {
  @Option(
      names = {"-o", "--out"},
      paramLabel = "FOLDER",
      description = "For results.json, junit.xml and report.html. Default: flang-test-results.")
  Path folder = Path.of("flang-test-results");

  @Option(
      names = "--baseline",
      paramLabel = "RESULTS",
      description = "List what changed since these results, and fail only for new failures.")
  Path baseline;

  @Option(
      names = "--merge",
      paramLabel = "RESULTS",
      description = "Take from these results the tests that do not run now. May be repeated.")
  List<Path> merged = new ArrayList<>();

  @Option(
      names = "--examples",
      paramLabel = "N",
      description = "Tests to name under each cause on the terminal. Default: 5.")
  int examples = 5;

  @Option(
      names = {"-v", "--verbose"},
      description = "Print the command and the log of each test that is named.")
  boolean verbose;

  void write(Results results, Optional<RunComparison> comparison, PrintWriter out)
      throws IOException {
    replace("results.json", results.toJson());
    replace("junit.xml", JUnitXml.render(results));
    replace("report.html", HtmlReport.render(results, comparison));
    new TextReport(out, Math.max(examples, 0), verbose).print(results, comparison);
    out.flush();
  }

  /** A reader sees the old file or the new one, never half of one. */
  private void replace(String name, String text) throws IOException {
    Path partial = folder.resolve(name + ".partial");
    try {
      Files.move(
          Files.writeString(partial, text), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
