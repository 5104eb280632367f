package org.jflang.suite.result;

/** A test's verdict. Results store these names, so they never change. */
public enum TestStatus {
  PASSED,
  FAILED,
  /** Failed, and then passed when it was tried again. */
  FLAKY
}
