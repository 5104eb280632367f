package org.jflang.driver.flags;

import java.util.List;
import java.util.function.BiConsumer;

/** What a flag is called and what it does. It is the user object of the flag's picocli option. */
record Flag(
    String section, List<Spelling> spellings, Timing timing, BiConsumer<Invocation, Use> action) {

  /** Flags take effect in this order, and then in the order of the command line. */
  enum Timing {
    EARLY,
    NORMAL,
    LATE
  }

  /**
   * One way to write a flag.
   *
   * @param synopsis {@code -c}, {@code -I<dir>} with a joined value, or {@code -I <dir>} with the
   *     value in the next word
   */
  record Spelling(String synopsis) {
    String name() {
      int label = synopsis.indexOf('<');
      return label < 0 ? synopsis : synopsis.substring(0, label).strip();
    }

    boolean isSeparate() {
      return synopsis.contains(" <");
    }

    boolean isJoined() {
      return synopsis.contains("<") && !isSeparate();
    }
  }
}
