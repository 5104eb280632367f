package org.jflang.driver.flags;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jflang.driver.host.CommandError;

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

  /** A prerequisite. Make reads a line twice in search of a semicolon, so that is escaped twice. */
  public static String forMake(String name) {
    if (name.contains("\n")) {
      throw new CommandError("a make rule cannot name '" + name + "', which holds a line break");
    }
    return escape(escape(name, "[ \t#:;]"), ";").replace("$", "$$");
  }

  public static String forMakeTarget(String name) {
    return escape(forMake(name), "%");
  }

  private static String escape(String name, String special) {
    return name.replaceAll("(\\\\*)(" + special + ")", "$1$1\\\\$2");
  }
}
