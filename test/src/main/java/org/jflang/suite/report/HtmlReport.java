package org.jflang.suite.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jflang.suite.result.FailureStage;
import org.jflang.suite.result.Results;
import org.jflang.suite.result.RunComparison;
import org.jflang.suite.result.TestResult;
import org.jflang.suite.result.TestStatus;

/** One self-contained page, without scripts: counts, changes, and the failures by cause. */
public final class HtmlReport {
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>flang-test: %s</title>
      <style>
      :root { color-scheme: light dark; --line: #8884; --shade: #8881; }
      body { font: 15px/1.5 system-ui, sans-serif; max-width: 72rem; margin: 2rem auto;
             padding: 0 1rem; overflow-wrap: anywhere; }
      h1 { margin-bottom: 0; }
      h2 { font-size: 1.15rem; margin-top: 2rem; }
      table { border-collapse: collapse; overflow-wrap: normal; display: block; overflow-x: auto; }
      th, td { padding: .3rem .8rem; text-align: right; border-bottom: 1px solid var(--line); }
      th:first-child { text-align: left; padding-left: 0; }
      meter { width: 10rem; }
      summary { cursor: pointer; padding: .3rem 0; }
      summary:hover { background: var(--shade); }
      body > details { border-bottom: 1px solid var(--line); }
      details details { margin-left: 2rem; }
      pre { background: var(--shade); padding: .6rem; margin: .3rem 0; white-space: pre-wrap; }
      pre, code { font: 13px/1.4 ui-monospace, monospace; }
      .command { user-select: all; border-left: 3px solid #48c; }
      .count { display: inline-block; min-width: 2.5rem; text-align: right; font-weight: bold; }
      .stage { background: #d443; border-radius: .3rem; padding: 0 .4rem; margin: 0 .4rem; }
      .note { opacity: .7; }
      </style>""";

  private final Markup html = new Markup();

  private HtmlReport() {}

  public static String render(Results results, Optional<RunComparison> comparison) {
    HtmlReport report = new HtmlReport();
    report.addHeading(results);
    comparison
        .flatMap(RunComparison::earlierCompiler)
        .ifPresent(
            version ->
                report.addVersion("The baseline is from another version of the compiler", version));
    report.addCounts(results);
    comparison.ifPresent(changes -> report.addTests("New failures", changes.newFailures()));
    comparison.ifPresent(changes -> report.addTests("New passes", changes.newPasses()));
    comparison.ifPresent(report::addLosses);
    List<TestResult> flaky =
        comparison.map(RunComparison::flaky).orElse(results.with(TestStatus.FLAKY));
    if (!flaky.isEmpty()) {
      report.addTests("Flaky", flaky);
    }
    report.addCauses(results.failuresByCause());
    return report.html.toString();
  }

  private void addHeading(Results results) {
    int total = results.tests().size();
    html.line(HEAD, results.folder());
    html.line("<h1>%s of %s passed</h1>", total - results.with(TestStatus.FAILED).size(), total);
    html.line(
        "<p class=note><code>%s</code> with <code>%s</code>, started %s</p>",
        results.folder(), results.compiler(), results.started());
    if (results.compilerVersion() != null) {
      addVersion("The compiler's version", results.compilerVersion());
    }
  }

  private void addVersion(String title, String version) {
    html.line("<details><summary>%s</summary><pre>%s</pre></details>", title, version);
  }

  private void addLosses(RunComparison changes) {
    addNames("Vanished", changes.vanished());
    addNames("Rows of the baseline that did not run", changes.missingRows());
  }

  private void addNames(String title, List<String> names) {
    if (!names.isEmpty()) {
      html.line("<h2>%s (%s)</h2>", title, names.size());
      names.forEach(
          name -> html.line("<div><code>%s</code></div>", name.isEmpty() ? "(none)" : name));
    }
  }

  private void addCounts(Results results) {
    List<FailureStage> stages = List.copyOf(results.failuresByStage().keySet());
    html.line("<table><tr><th>Flags<th><th>Tests<th>Passed<th>Failed");
    stages.forEach(stage -> html.line("<th class=note>%s", stage.label()));
    results.byRow().forEach((flags, part) -> addCountRow(flags, part, stages));
    html.line("</table>");
  }

  private void addCountRow(String flags, Results part, List<FailureStage> stages) {
    int total = part.tests().size();
    int failed = part.with(TestStatus.FAILED).size();
    html.line(
        "<tr><th><code>%1$s</code><td><meter max=%2$s value=%3$s></meter><td>%2$s<td>%3$s<td>%4$s",
        flags.isEmpty() ? "(none)" : flags, total, total - failed, failed);
    Map<FailureStage, Integer> counts = part.failuresByStage();
    stages.forEach(stage -> html.line("<td class=note>%s", counts.getOrDefault(stage, 0)));
  }

  private void addTests(String title, List<TestResult> tests) {
    html.line("<h2>%s (%s)</h2>", title, tests.size());
    tests.forEach(this::addTest);
  }

  private void addCauses(List<Results.Group> groups) {
    if (!groups.isEmpty()) {
      html.line("<h2>Failures by cause</h2>");
    }
    for (Results.Group group : groups) {
      html.line(
          "<details><summary><span class=count>%s</span> <span class=stage>%s</span> %s</summary>",
          group.tests().size(), group.stage().label(), group.cause());
      group.tests().forEach(this::addTest);
      html.line("</details>");
    }
  }

  private void addTest(TestResult test) {
    if (test.status() == TestStatus.PASSED) {
      html.line("<div><code>%s</code></div>", test.id().label());
      return;
    }
    html.line(
        "<details><summary><code>%s</code> <span class=note>%s</span></summary>",
        test.id().label(), test.failure().message());
    html.line("<div>Source: <code>%s</code></div>", test.source());
    if (test.bisection() != null) {
      html.line("<div>Bisection: <b>%s</b></div>", test.bisection().finding());
    }
    html.line("<pre class=command title=\"Reproduces the failure\">%s</pre>", test.command());
    if (!test.failure().log().isBlank()) {
      html.line("<pre>%s</pre>", test.failure().log());
    }
    html.line("</details>");
  }
}
