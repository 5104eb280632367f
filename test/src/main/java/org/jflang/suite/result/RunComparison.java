package org.jflang.suite.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a run differs from a baseline. */
public record RunComparison(
    List<TestResult> newFailures, List<TestResult> newPasses, List<TestResult> flaky) {

  /** A failure is new unless the baseline has the test as failed or as flaky. */
  public static RunComparison of(Results baseline, Results current) {
    Map<TestId, TestStatus> earlier = baseline.statuses();
    RunComparison changes =
        new RunComparison(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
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
