package org.jflang.driver.flags;

import org.jflang.shared.diagnostics.Severity;

/** Which messages are shown, and in what form. */
public final class MessageSettings {
  /** The shapes of a message's first line. */
  public enum Format {
    /** {@code F90-S-0038-text (f.f90: 12)}. */
    CLASSIC,
    /** {@code f.f90:12:5: error S0038: text}. */
    NUMBERED,
    /** {@code f.f90:12:5: error: text}. */
    GNU
  }

  public Format format = Format.GNU;
  public Severity least = Severity.EXTENSION;
  public boolean warningsAreErrors;
  public boolean showSource = true;

  /** The most errors shown for one file; 0 for no limit. */
  public int errorLimit;

  void inform(Use level) {
    least =
        switch (level.oneOf("inform", "warn", "severe", "fatal")) {
          case "inform" -> Severity.NOTE;
          case "warn" -> Severity.EXTENSION;
          case "severe" -> Severity.ERROR;
          default -> Severity.FATAL;
        };
  }
}
