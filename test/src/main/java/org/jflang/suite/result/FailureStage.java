package org.jflang.suite.result;

import java.util.Locale;

/** Where a test failed. Results store these names, so they never change. */
public enum FailureStage {
  /** The test itself is malformed, or one of its files cannot be read. */
  SETUP,
  /** The compiler died or reported a fault of its own. */
  CRASH,
  COMPILE,
  LINK,
  RUN,
  OUTPUT,
  MESSAGES,
  IR;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
