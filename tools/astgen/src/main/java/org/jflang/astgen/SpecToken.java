package org.jflang.astgen;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word, number, string or sign of a spec, and where it stands. */
record SpecToken(Type type, String text, String file, int line, int column) {
  enum Type {
    WORD,
    NUMBER,
    STRING,
    SIGN,
    END
  }

  private static final Pattern NEXT =
      Pattern.compile(
          "[\\s,\\uFEFF]+|#.*|(?<WORD>[A-Za-z_][\\w.]*)|(?<NUMBER>-?(?:0x\\p{XDigit}+|\\d+))"
              + "|\"(?<STRING>(?:[^\"\\\\\\n]|\\\\.)*+)\"|(?<SIGN>->|[{}()\\[\\]:?=*])");

  /** All tokens of a file, then one of type END. */
  static List<SpecToken> scan(String file, String source) {
    List<SpecToken> tokens = new ArrayList<>();
    int lineNumber = 0;
    for (String line : source.lines().toList()) {
      lineNumber++;
      Matcher next = NEXT.matcher(line);
      for (int at = 0; at < line.length(); at = next.end()) {
        if (!next.region(at, line.length()).lookingAt()) {
          char c = line.charAt(at);
          throw new SpecException(
              new SpecToken(Type.SIGN, "", file, lineNumber, at + 1),
              c == '"' ? "this string is not closed" : "unexpected character '" + c + "'");
        }
        for (Type type : List.of(Type.WORD, Type.NUMBER, Type.STRING, Type.SIGN)) {
          String text = next.group(type.name());
          if (text != null) {
            tokens.add(
                new SpecToken(type, text.replaceAll("\\\\(.)", "$1"), file, lineNumber, at + 1));
          }
        }
      }
    }
    tokens.add(new SpecToken(Type.END, "the end of the file", file, lineNumber + 1, 1));
    return tokens;
  }

  SpecToken withText(String other) {
    return new SpecToken(type, other, file, line, column);
  }
}
