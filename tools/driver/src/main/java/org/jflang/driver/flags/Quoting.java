package org.jflang.driver.flags;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes words so that a shell or make reads them back unchanged. */
public final class Quoting {
  private static final Pattern PLAIN = Pattern.compile("[-\\w+=,./:@%]+");

  private Quoting() {}

  /** A command as {@code -v} prints it, or as {@code -###} does, with every word quoted. */
  public static String commandLine(List<String> words, boolean quoteAll) {
    return words.stream()
        .map(word -> quoteAll || !PLAIN.matcher(word).matches() ? forShell(word) : word)
        .collect(Collectors.joining(" ", " ", "\n"));
  }

  private static String forShell(String word) {
    return '"' + word.replaceAll("[\"\\\\$`]", "\\\\$0") + '"';
  }

  public static String forMake(String name) {
    return name.replaceAll("(\\\\*)([ \t#:])", "$1$1\\\\$2").replace("$", "$$");
  }
}
