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
    results
        .byFlags()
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
      String flags = test.flags().isEmpty() ? "" : " [" + test.flags() + "]";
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

  private void printList(String title, List<TestResult> tests) {
    if (!tests.isEmpty()) {
      out.println(title + " (" + tests.size() + "):");
      tests.forEach(test -> out.println("        " + test.id().label()));
    }
  }
}
