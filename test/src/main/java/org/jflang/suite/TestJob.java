package org.jflang.suite;

import org.jflang.suite.convention.TestCase;
import org.jflang.suite.result.TestId;

/** A test under one row of the matrix. */
record TestJob(TestCase test, MatrixRow row) {
  TestId id() {
    return new TestId(test.name(), row.label());
  }
}
