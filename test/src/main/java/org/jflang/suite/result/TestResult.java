package org.jflang.suite.result;

/**
 * The stored outcome of one test under one set of flags.
 *
 * @param failure null for a test that passed at once
 * @param command a shell line that repeats the failure; null without one
 */
public record TestResult(
    String name,
    String flags,
    String source,
    TestStatus status,
    long milliseconds,
    Failure failure,
    String command) {

  public TestId id() {
    return new TestId(name, flags);
  }

  public boolean failed() {
    return status == TestStatus.FAILED;
  }

  public TestResult asFlaky() {
    return new TestResult(name, flags, source, TestStatus.FLAKY, milliseconds, failure, command);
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
