package org.jflang.flang1.expand.value;

/** Abandons a procedure after a message. */
public final class UnsupportedFeature extends RuntimeException {
  private static final long serialVersionUID = 1L;
}
