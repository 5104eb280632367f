package org.jflang.shared.options;

/** A floating-point exception that can be made to end the program. */
public enum Trap {
  INVALID,
  DENORMAL,
  ZERO,
  OVERFLOW,
  UNDERFLOW,
  INEXACT
}
