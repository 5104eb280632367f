package org.jflang.suite;

import org.jflang.suite.convention.TestCase;
import org.jflang.suite.result.TestId;

/** A test under one set of flags. */
record TestJob(TestCase test, String flags) {
  TestId id() {
    return new TestId(test.name(), flags);
  }
}
