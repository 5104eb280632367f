package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * What a flag is called and what it does. It is the user object of the flag's picocli option.
 *
 * @param synopses its spellings as the documents show them, with optional parts in brackets
 */
record Flag(
    String section, List<String> synopses, Timing timing, BiConsumer<Invocation, Use> action) {

  /** Each synopsis with and without each of its optional parts. */
  List<Spelling> spellings() {
    List<Spelling> spellings = new ArrayList<>();
    synopses.forEach(synopsis -> expand(synopsis, spellings));
    return spellings;
  }

  private static void expand(String synopsis, List<Spelling> spellings) {
    int open = synopsis.indexOf('[');
    if (open < 0 || synopsis.lastIndexOf('<', open) >= 0) {
      spellings.add(new Spelling(synopsis));
      return;
    }
    int close = synopsis.indexOf(']', open);
    String before = synopsis.substring(0, open);
    String after = synopsis.substring(close + 1);
    expand(before + after, spellings);
    expand(before + synopsis.substring(open + 1, close) + after, spellings);
  }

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
