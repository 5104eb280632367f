package org.jflang.suite.convention;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sources and program output are compared as bytes, one to a char, and decoded only for people. */
public final class ByteText {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final Pattern WORD = Pattern.compile("(?:[^\\s\"']++|\"[^\"]*+\"|'[^']*+')++");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\uFFFE\\uFFFF&&[^\\n\\t]]");

  private ByteText() {}

  /** A file's bytes, without a byte-order mark. */
  static String read(Path file) throws IOException {
    String text = Files.readString(file, ISO_8859_1);
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(BYTE_ORDER_MARK.length()) : text;
  }

  /** A file's lines, decoded. */
  public static List<String> decodedLines(Path file) throws IOException {
    return decode(read(file)).lines().toList();
  }

  static String bytes(String text) {
    return new String(text.getBytes(UTF_8), ISO_8859_1);
  }

  static String decode(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }

  /** Decodes, and replaces what neither a terminal nor XML can take. */
  public static String readable(String bytes) {
    return UNPRINTABLE.matcher(decode(bytes)).replaceAll("?");
  }

  /** Splits at blanks, except within quotes, which are dropped. */
  public static List<String> words(String line) {
    return WORD.matcher(line).results().map(word -> unquote(word.group())).toList();
  }

  private static String unquote(String word) {
    return QUOTED
        .matcher(word)
        .replaceAll(
            quoted -> Matcher.quoteReplacement(quoted.group(quoted.group(1) != null ? 1 : 2)));
  }
}
