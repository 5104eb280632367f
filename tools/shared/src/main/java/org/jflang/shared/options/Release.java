package org.jflang.shared.options;

/** This release of JFlang. */
public final class Release {
  public static final String VERSION = "0.1.0";

  /**
   * How objects name their compiler. Build scripts take a Flang with a low first number for one
   * that returns complex results through a hidden argument, so that of the macros comes first.
   */
  public static final String IDENTIFICATION = "flang version 99.99.1 (JFlang " + VERSION + ")";

  private Release() {}
}
