package org.jflang.suite.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * How a run differs from a baseline.
 *
 * @param vanished the names of the baseline's tests that are gone
 * @param missingRows the baseline's rows under which no test ran
 * @param earlierCompiler the baseline's version of the compiler, if it is known and another
 */
public record RunComparison(
    List<TestResult> newFailures,
    List<TestResult> newPasses,
    List<TestResult> flaky,
    List<String> vanished,
    List<String> missingRows,
    Optional<String> earlierCompiler) {

  /**
   * A failure is new unless the baseline has the test as failed or as flaky.
   *
   * @param wasLeftOut whether a name has no result only because the run was not to take it
   */
  public static RunComparison of(Results baseline, Results current, Predicate<String> wasLeftOut) {
    Map<TestId, TestStatus> earlier = baseline.statuses();
    Set<String> names = current.tests().stream().map(TestResult::name).collect(Collectors.toSet());
    Set<String> rows = current.byRow().keySet();
    RunComparison changes =
        new RunComparison(
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            baseline.tests().stream()
                .map(TestResult::name)
                .filter(name -> !names.contains(name) && !wasLeftOut.test(name))
                .distinct()
                .toList(),
            baseline.byRow().keySet().stream()
                .filter(row -> !rows.isEmpty() && !rows.contains(row))
                .toList(),
            Optional.ofNullable(baseline.compilerVersion())
                .filter(version -> !version.equals(current.compilerVersion())));
    for (TestResult test : current.tests()) {
      TestStatus before = earlier.getOrDefault(test.id(), TestStatus.PASSED);
      if (test.status() == TestStatus.FLAKY || (test.failed() && before == TestStatus.FLAKY)) {
        changes.flaky.add(test);
      } else if (test.failed() && before == TestStatus.PASSED) {
        changes.newFailures.add(test);
      } else if (!test.failed() && before == TestStatus.FAILED) {
        changes.newPasses.add(test);
      }
    }
    return changes;
  }
}
