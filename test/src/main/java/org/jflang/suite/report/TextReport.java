package org.jflang.suite.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.RunComparison;
import org.jflang.suite.result.TestResult;
import org.jflang.suite.result.TestStatus;

/**
 * The summary for a terminal or a mail from cron; the counts come last, where the eye lands.
 *
 * @param examples how many tests to name under each cause
 * @param verbose whether each named test comes with its log and its command
 */
public record TextReport(PrintWriter out, int examples, boolean verbose) {
  public void print(Results results, Optional<RunComparison> comparison) {
    results.failuresByCause().forEach(this::printGroup);
    comparison.ifPresent(changes -> printList("New failures", changes.newFailures()));
    comparison.ifPresent(changes -> printList("New passes", changes.newPasses()));
    printList("Flaky", comparison.map(RunComparison::flaky).orElse(results.with(TestStatus.FLAKY)));
    comparison.ifPresent(this::printLosses);
    printLines(
        "Bisected",
        results.tests().stream()
            .filter(test -> test.bisection() != null)
            .map(test -> test.id().label() + ": " + test.bisection().finding())
            .toList());
    results
        .byRow()
        .forEach(
            (flags, part) -> out.println((flags.isEmpty() ? "" : flags + ": ") + counts(part)));
  }

  private static String counts(Results results) {
    int failed = results.with(TestStatus.FAILED).size();
    int total = results.tests().size();
    String stages =
        results.failuresByStage().entrySet().stream()
            .map(stage -> stage.getKey().label() + " " + stage.getValue())
            .collect(Collectors.joining(", "));
    return "%d of %d passed".formatted(total - failed, total)
        + (failed == 0 ? "" : "; %d failed (%s)".formatted(failed, stages));
  }

  private void printGroup(Results.Group group) {
    List<TestResult> tests = group.tests();
    out.printf("%5d %s: %s%n", tests.size(), group.stage().label(), group.cause());
    for (TestResult test : tests.subList(0, Math.min(examples, tests.size()))) {
      String flags = test.id().row().isEmpty() ? "" : " [" + test.id().row() + "]";
      String message = test.failure().message();
      out.println(
          "        "
              + test.source()
              + flags
              + (message.equals(group.cause()) ? "" : ": " + message));
      if (verbose) {
        out.print(("$ " + test.command() + "\n" + test.failure().log()).indent(12));
      }
    }
    if (examples > 0 && tests.size() > examples) {
      out.println("        and " + (tests.size() - examples) + " more");
    }
  }

  private void printLosses(RunComparison changes) {
    printLines("Vanished", changes.vanished());
    printLines(
        "Rows of the baseline that did not run",
        changes.missingRows().stream().map(row -> "[" + row + "]").toList());
    if (changes.earlierCompiler().isPresent()) {
      out.println("The baseline is from another version of the compiler.");
    }
  }

  private void printList(String title, List<TestResult> tests) {
    printLines(title, tests.stream().map(test -> test.id().label()).toList());
  }

  private void printLines(String title, List<String> lines) {
    if (!lines.isEmpty()) {
      out.println(title + " (" + lines.size() + "):");
      lines.forEach(line -> out.println("        " + line));
    }
  }
}
