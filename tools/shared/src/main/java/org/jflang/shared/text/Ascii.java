package org.jflang.shared.text;

/** Character classes of source text. Bytes outside ASCII belong to none, whatever the locale. */
public final class Ascii {
  private Ascii() {}

  public static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }

  public static boolean isLetter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  public static boolean isNameStart(int c) {
    return isLetter(c) || c == '_' || c == '$';
  }

  public static boolean isNamePart(int c) {
    return isNameStart(c) || isDigit(c);
  }

  /** Whether the character is white space within a line. */
  public static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\f' || c == '\r' || c == 0x0B;
  }

  public static boolean isQuote(int c) {
    return c == '\'' || c == '"';
  }

  public static int toLower(int c) {
    return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
  }
}
