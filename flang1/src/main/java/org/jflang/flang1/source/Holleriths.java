package org.jflang.flang1.source;

import org.jflang.shared.text.Ascii;

/** Tells the H of a Hollerith constant from the H of a name. */
final class Holleriths {
  private static final int MOST_DIGITS = 6;

  private Holleriths() {}

  /**
   * Whether a number that starts at {@code digits} and is followed by H counts characters, judging
   * by the statement's text from {@code start} up to it.
   */
  static boolean isCount(byte[] text, int start, int digits) {
    int before = digits - 1;
    while (before >= start && Ascii.isBlank(text[before])) {
      before--;
    }
    if (before < start) {
      return false;
    }
    return switch (text[before]) {
      case '(', ')', '[', ',', '=', '/', '+', '-', '.', '<', '>', '\'', '"' -> true;
      case '*' -> !isTypeName(text, start, before);
      default -> false;
    };
  }

  /** The value of the digits, among which blanks may stand; 0 if it is too large for a count. */
  static int count(byte[] text, int from, int to) {
    int count = 0;
    int digits = 0;
    for (int at = from; at < to; at++) {
      if (Ascii.isDigit(text[at])) {
        count = count * 10 + text[at] - '0';
        digits++;
      }
    }
    return digits > MOST_DIGITS ? 0 : count;
  }

  /** Whether only words stand here after a label, as before the star of {@code REAL*8 H}. */
  private static boolean isTypeName(byte[] text, int start, int end) {
    int at = end;
    while (at > start && (Ascii.isLetter(text[at - 1]) || Ascii.isBlank(text[at - 1]))) {
      at--;
    }
    while (at > start && Ascii.isDigit(text[at - 1])) {
      at--;
    }
    return at == start || text[at - 1] == ';';
  }
}
