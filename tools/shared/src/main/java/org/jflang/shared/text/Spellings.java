package org.jflang.shared.text;

import java.util.Optional;

/** Finds the name that a mistyped one was meant to be. */
public final class Spellings {
  private Spellings() {}

  /** The first of the nearest names, if one is no more than so many edits away. */
  public static Optional<String> nearest(String word, Iterable<String> names, int mostEdits) {
    Optional<String> best = Optional.empty();
    int limit = mostEdits;
    for (String name : names) {
      if (Math.abs(name.length() - word.length()) <= limit) {
        int distance = editDistance(word, name);
        if (distance <= limit) {
          best = Optional.of(name);
          limit = distance - 1;
        }
      }
    }
    return best;
  }

  /** Swapping two neighbours counts as one edit. */
  private static int editDistance(String from, String to) {
    int[][] edits = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[from.length()][to.length()];
  }
}
