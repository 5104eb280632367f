package org.jflang.driver.flags;

import java.util.Collection;
import java.util.List;
import org.jflang.shared.text.Spellings;

/** Finds the flag that a mistyped one was meant to be. */
final class Suggestions {
  private static final int LONGEST_WORD = 100;

  private Suggestions() {}

  /** "; did you mean ...?" with the nearest name, or nothing if none is near. */
  static String hint(String word, Collection<String> names) {
    if (word.length() > LONGEST_WORD) {
      return "";
    }
    int equals = word.indexOf('=') + 1;
    List<String> candidates =
        names.stream()
            .map(name -> name.endsWith("=") && equals > 0 ? name + word.substring(equals) : name)
            .toList();
    return Spellings.nearest(word, candidates, Math.max(2, word.length() / 2))
        .map(best -> "; did you mean '" + best + "'?")
        .orElse("");
  }
}
