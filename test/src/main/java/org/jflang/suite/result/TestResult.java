package org.jflang.suite.result;

/**
 * The stored outcome of one test under one set of flags.
 *
 * @param row the name of that set; null if it has none
 * @param failure null for a test that passed at once
 * @param command a shell line that repeats the failure; null without one
 * @param bisection null unless one was made
 */
public record TestResult(
    String name,
    String row,
    String flags,
    String source,
    TestStatus status,
    long milliseconds,
    Failure failure,
    String command,
    Bisection bisection) {

  public TestId id() {
    return new TestId(name, row != null ? row : flags);
  }

  public boolean failed() {
    return status == TestStatus.FAILED;
  }

  public TestResult asFlaky() {
    return new TestResult(
        name, row, flags, source, TestStatus.FLAKY, milliseconds, failure, command, bisection);
  }

  public TestResult with(Bisection found) {
    return new TestResult(name, row, flags, source, status, milliseconds, failure, command, found);
  }

  TestResult inRow(String otherRow) {
    return new TestResult(
        name, otherRow, flags, source, status, milliseconds, failure, command, bisection);
  }

  /** Whether a result that was read from a file has all that its status calls for. */
  boolean isComplete() {
    boolean explained =
        failure != null
            && failure.stage() != null
            && failure.cause() != null
            && failure.message() != null
            && failure.log() != null
            && command != null;
    return name != null
        && flags != null
        && source != null
        && status != null
        && (status == TestStatus.PASSED || explained);
  }
}
