package org.jflang.flang1.source;

import java.util.HexFormat;
import org.jflang.shared.text.WideText;

/** Backslash escapes in character constants. */
final class Escapes {
  private static final String LETTERS = "ntvbrf";
  private static final String MEANINGS = "\n\t\013\b\r\f";
  private static final int MOST_OCTAL_DIGITS = 3;

  private Escapes() {}

  /** Replaces each escape. Before a character that makes none, the backslash is dropped. */
  static String resolve(String text) {
    if (text.indexOf('\\') < 0) {
      return text;
    }
    StringBuilder value = new StringBuilder(text.length());
    int at = 0;
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c != '\\' || at == text.length()) {
        value.append(c);
      } else if (isOctal(text.charAt(at))) {
        int limit = Math.min(text.length(), at + MOST_OCTAL_DIGITS);
        int code = 0;
        while (at < limit && isOctal(text.charAt(at))) {
          code = code * 8 + text.charAt(at++) - '0';
        }
        value.append((char) (code & 0xFF));
      } else if (isHexadecimal(text, at)) {
        int end = at + 1 + hexDigits(text.charAt(at));
        WideText.append(value, HexFormat.fromHexDigits(text, at + 1, end));
        at = end;
      } else {
        char escaped = text.charAt(at++);
        int letter = LETTERS.indexOf(escaped);
        value.append(letter < 0 ? escaped : MEANINGS.charAt(letter));
      }
    }
    return value.toString();
  }

  /** Whether {@code xhh}, {@code uhhhh} or {@code Uhhhhhhhh} stands here. */
  private static boolean isHexadecimal(String text, int at) {
    int end = at + 1 + hexDigits(text.charAt(at));
    return end > at + 1
        && end <= text.length()
        && text.substring(at + 1, end).chars().allMatch(HexFormat::isHexDigit);
  }

  private static int hexDigits(char letter) {
    return switch (letter) {
      case 'x' -> 2;
      case 'u' -> 4;
      case 'U' -> 8;
      default -> 0;
    };
  }

  private static boolean isOctal(char c) {
    return c >= '0' && c <= '7';
  }
}
