package org.jflang.suite;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One set of flags that every test runs under.
 *
 * @param name what results are matched by in place of the flags; null if the row has none
 */
record MatrixRow(String name, String flags) {
  private static final Pattern NAMED = Pattern.compile("(?s)(\\w[\\w.+-]*)=(.*)");

  /** Reads {@code FLAGS} or {@code NAME=FLAGS}. */
  static MatrixRow parse(String text) {
    Matcher named = NAMED.matcher(text);
    return named.matches()
        ? new MatrixRow(named.group(1), named.group(2))
        : new MatrixRow(null, text);
  }

  String label() {
    return name != null ? name : flags;
  }
}
