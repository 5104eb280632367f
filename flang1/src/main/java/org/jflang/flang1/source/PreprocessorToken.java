package org.jflang.flang1.source;

import java.util.List;
import org.jflang.shared.ids.Position;

/**
 * A preprocessing token.
 *
 * @param inPlace whether the text stands at the position, rather than coming from a macro used
 *     there
 */
record PreprocessorToken(
    PreprocessorToken.Kind kind, String text, @Position int position, boolean inPlace) {
  /** The classes of tokens. */
  enum Kind {
    NAME,
    /** A macro's name met within its own expansion, which is never expanded. */
    SPENT_NAME,
    /** A number, or a character or Hollerith constant or the part of one that is on this line. */
    CONSTANT,
    BLANK,
    /** Any other single character, or {@code ##}. */
    SIGN,
    /** Marks the end of the expansion of the macro that the text names. */
    END_OF_MACRO
  }

  boolean is(String sign) {
    return kind == Kind.SIGN && text.equals(sign);
  }

  boolean isBlank() {
    return kind == Kind.BLANK;
  }

  PreprocessorToken movedTo(@Position int use) {
    return new PreprocessorToken(kind, text, use, false);
  }

  static String join(List<PreprocessorToken> tokens) {
    StringBuilder text = new StringBuilder();
    tokens.forEach(token -> text.append(token.text()));
    return text.toString();
  }

  /** The tokens without blanks at either end. */
  static List<PreprocessorToken> strip(List<PreprocessorToken> tokens) {
    int from = skipBlanks(tokens, 0);
    int to = tokens.size();
    while (to > from && tokens.get(to - 1).isBlank()) {
      to--;
    }
    return tokens.subList(from, to);
  }

  /** The index of the first token from {@code from} on that is not blank, or the list's size. */
  static int skipBlanks(List<PreprocessorToken> tokens, int from) {
    int at = from;
    while (at < tokens.size() && tokens.get(at).isBlank()) {
      at++;
    }
    return at;
  }
}
