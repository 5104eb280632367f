package org.jflang.shared.options;

/** The name under which the compiler runs. It only selects defaults. */
public enum Personality {
  /** {@code flang} and {@code flang-classic}: Classic Flang's defaults. */
  CLASSIC,
  /** {@code jflang}: the standard's rules. */
  STANDARD
}
