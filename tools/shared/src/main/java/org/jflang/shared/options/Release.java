package org.jflang.shared.options;

/** This release of JFlang. */
public final class Release {
  public static final String VERSION = "0.1.0";

  private Release() {}
}
