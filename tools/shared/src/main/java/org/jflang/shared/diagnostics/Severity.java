package org.jflang.shared.diagnostics;

/** How serious a message is, from least to most. */
public enum Severity {
  NOTE,
  /** A departure from the standard; shown only on request. */
  EXTENSION,
  WARNING,
  ERROR,
  /** An error after which compilation cannot go on. */
  FATAL;

  public boolean isError() {
    return this == ERROR || this == FATAL;
  }
}
