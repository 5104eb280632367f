package org.jflang.suite.convention;

import org.jflang.suite.result.Failure;
import org.jflang.suite.result.FailureStage;

/** Ends a test. Its texts have one char for each byte, as the programs wrote them. */
public final class TestFailure extends Exception {
  private static final long serialVersionUID = 1L;
  private static final int LINE_LENGTH = 300;
  private static final int LOG_LENGTH = 4000;

  private final transient Failure failure;

  TestFailure(FailureStage stage, String cause, String message, String log) {
    super(message, null, false, false);
    failure = new Failure(stage, line(cause), line(message), ByteText.readable(shorten(log)));
  }

  TestFailure(FailureStage stage, String cause, String log) {
    this(stage, cause, cause, log);
  }

  public Failure failure() {
    return failure;
  }

  private static String line(String text) {
    return ByteText.readable(text.substring(0, Math.min(text.length(), LINE_LENGTH))).strip();
  }

  private static String shorten(String log) {
    if (log.length() <= LOG_LENGTH) {
      return log;
    }
    int half = LOG_LENGTH / 2;
    return log.substring(0, half) + "\n[...]\n" + log.substring(log.length() - half);
  }
}
