package org.jflang.shared.options;

/** The kinds of types that are written without one. COMPLEX follows REAL. */
public record DefaultKinds(int integer, int logical, int real, int doublePrecision) {
  public static final DefaultKinds STANDARD = new DefaultKinds(4, 4, 4, 8);
}
