package org.jflang.shared.options;

/** What {@code -finit-real} may give a real. */
public enum InitialReal {
  ZERO("zero"),
  INFINITY("inf"),
  NEGATIVE_INFINITY("-inf"),
  QUIET_NAN("nan"),
  SIGNALING_NAN("snan");

  private final String spelling;

  InitialReal(String spelling) {
    this.spelling = spelling;
  }

  public String spelling() {
    return spelling;
  }
}
