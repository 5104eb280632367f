package org.jflang.fuzz;

import java.util.List;

/**
 * A reader's proper answer to an input.
 *
 * @param refusedLines counted from 0, where they are known
 */
record Verdict(boolean accepted, List<Integer> refusedLines) {
  static final Verdict ACCEPTED = new Verdict(true, List.of());
  static final Verdict REFUSED = new Verdict(false, List.of());
}
