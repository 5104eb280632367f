package org.jflang.shared.diagnostics;

/** How serious a message is, from least to most. */
public enum Severity {
  /** More about the message before it, with which it is shown. */
  NOTE,
  /** What the compiler made of valid code; given only on request. */
  REMARK,
  /** A departure from the standard; shown only on request. */
  EXTENSION,
  /** Valid, but likely a mistake; shown only on request. */
  ADVICE,
  WARNING,
  ERROR,
  /** An error after which compilation cannot go on. */
  FATAL;

  public boolean informs() {
    return this == NOTE || this == REMARK;
  }

  public boolean isError() {
    return this == ERROR || this == FATAL;
  }
}
