package org.jflang.suite.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How a run differs from a baseline. */
public record Comparison(
    List<TestResult> newFailures, List<TestResult> newPasses, List<TestResult> flaky) {

  /** A failure is new unless the baseline has the test as failed or as flaky. */
  public static Comparison of(Results baseline, Results current) {
    Map<TestId, Status> earlier = baseline.statuses();
    Comparison changes = new Comparison(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (TestResult test : current.tests()) {
      Status before = earlier.getOrDefault(test.id(), Status.PASSED);
      if (test.status() == Status.FLAKY || (test.failed() && before == Status.FLAKY)) {
        changes.flaky.add(test);
      } else if (test.failed() && before == Status.PASSED) {
        changes.newFailures.add(test);
      } else if (!test.failed() && before == Status.FAILED) {
        changes.newPasses.add(test);
      }
    }
    return changes;
  }
}
