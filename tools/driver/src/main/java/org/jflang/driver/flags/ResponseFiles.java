package org.jflang.driver.flags;

import java.util.ArrayList;
import java.util.List;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.Host;

/** Replaces each {@code @file} by the words in the file, which are quoted as for GCC. */
public final class ResponseFiles {
  private static final int DEPTH_LIMIT = 32;
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  private ResponseFiles() {}

  public static List<String> expand(List<String> words, Host host) {
    List<String> expanded = new ArrayList<>();
    expand(words, host, 0, expanded);
    return expanded;
  }

  private static void expand(List<String> words, Host host, int depth, List<String> expanded) {
    for (String word : words) {
      if (!word.startsWith("@")) {
        expanded.add(word);
      } else if (depth == DEPTH_LIMIT) {
        throw new CommandError(
            "response files are nested more than " + DEPTH_LIMIT + " deep at '" + word + "'");
      } else {
        String text = host.read(word.substring(1));
        if (text.indexOf('\0') >= 0) {
          throw new CommandError("the response file '" + word + "' is not plain text");
        }
        expand(split(text), host, depth + 1, expanded);
      }
    }
  }

  private static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    char quote = 0;
    int at = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == '\\' && at < text.length()) {
        word.append(text.charAt(at++));
      } else if (c == quote) {
        quote = 0;
      } else if (quote == 0 && (c == '"' || c == '\'')) {
        quote = c;
      } else if (quote != 0 || c > ' ') {
        word.append(c);
      } else if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    if (!word.isEmpty()) {
      words.add(word.toString());
    }
    return words;
  }
}
