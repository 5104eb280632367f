package org.jflang.flang1.parse;

/** Abandons the current statement, whose fault has been reported. */
final class SyntaxError extends RuntimeException {
  private static final long serialVersionUID = 1;

  SyntaxError() {
    super(null, null, false, false);
  }
}
