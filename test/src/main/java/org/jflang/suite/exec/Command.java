package org.jflang.suite.exec;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A program to start in a test's folder.
 *
 * @param variables additions to the environment
 * @param input the file for standard input
 * @param mergeStreams whether standard error goes to standard output, keeping their order
 */
public record Command(
    List<String> words, Map<String, String> variables, Path input, boolean mergeStreams) {
  public static final Path NO_INPUT = Path.of("/dev/null");
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

  /** A build tool, whose two streams make one log. */
  public static Command tool(List<String> words) {
    return new Command(words, Map.of(), NO_INPUT, true);
  }

  public static String quote(String word) {
    return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  public static String quote(List<String> words) {
    return words.stream().map(Command::quote).collect(Collectors.joining(" "));
  }

  String toShell() {
    String assignments =
        variables.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(variable -> variable.getKey() + "=" + quote(variable.getValue()) + " ")
            .collect(Collectors.joining());
    String redirection = input.equals(NO_INPUT) ? "" : " < " + quote(input.toString());
    return assignments + quote(words) + redirection;
  }
}
