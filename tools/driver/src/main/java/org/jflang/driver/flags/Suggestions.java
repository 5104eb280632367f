package org.jflang.driver.flags;

import java.util.Collection;

/** Finds the name that a mistyped one was meant to be. */
final class Suggestions {
  private static final int LONGEST_WORD = 100;

  private Suggestions() {}

  /** "; did you mean ...?" with the nearest name, or nothing if none is near. */
  static String hint(String word, Collection<String> names) {
    if (word.length() > LONGEST_WORD) {
      return "";
    }
    int equals = word.indexOf('=') + 1;
    String best = "";
    int bestDistance = Math.max(2, word.length() / 2) + 1;
    for (String name : names) {
      String candidate = name.endsWith("=") && equals > 0 ? name + word.substring(equals) : name;
      int distance = editDistance(word, candidate);
      if (distance < bestDistance) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return best.isEmpty() ? "" : "; did you mean '" + best + "'?";
  }

  private static int editDistance(String from, String to) {
    int[] row = new int[to.length() + 1];
    for (int j = 0; j <= to.length(); j++) {
      row[j] = j;
    }
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replace = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
