package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.suite.result.FailureStage;

/** A {@code .reference_output} file: standard output, then optionally {@code exit N}. */
record ReferenceOutput(String text, OptionalInt status) {
  private static final Pattern LAST_LINE = Pattern.compile("exit (\\d{1,3})\\R?\\z");
  private static final int MOST_SHOWN = 12;
  private static final int SHOWN_LENGTH = 130;
  private static final String DIFFERS = "output differs from the reference";
  private static final String IN_SPACING = DIFFERS + " in spacing";

  /** A text is null where only the other side has the line. */
  private record Difference(int line, String expected, String actual) {
    int column() {
      return expected == null || actual == null
          ? 0
          : Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
    }
  }

  static ReferenceOutput read(Path file) throws IOException {
    String text = ByteText.read(file);
    Matcher exit = LAST_LINE.matcher(text);
    return exit.find()
        ? new ReferenceOutput(
            text.substring(0, exit.start()), OptionalInt.of(Integer.parseInt(exit.group(1))))
        : new ReferenceOutput(text, OptionalInt.empty());
  }

  void check(String output, Optional<Tolerance> tolerance) throws TestFailure {
    // An editor may have saved the reference with CRLF, or without its last line end.
    String saved = text.replace("\r\n", "\n");
    if (output.equals(text) || output.equals(saved) || output.equals(terminated(saved))) {
      return;
    }
    List<String> expected = lines(saved);
    List<String> actual = lines(output);
    BiPredicate<String, String> agree =
        (wanted, got) ->
            wanted.equals(got) || tolerance.filter(t -> t.accepts(wanted, got)).isPresent();
    List<Difference> differences = differences(expected, actual, agree);
    if (differences.isEmpty()) {
      if (tolerance.isPresent()) {
        return;
      }
      throw new TestFailure(FailureStage.OUTPUT, IN_SPACING, "the last line has no line end", "");
    }
    Difference first = differences.get(0);
    boolean inSpacing = output.replaceAll("\\s", "").equals(saved.replaceAll("\\s", ""));
    throw new TestFailure(
        FailureStage.OUTPUT,
        inSpacing
            ? IN_SPACING
            : DIFFERS + (tolerance.isPresent() ? " by more than the tolerance" : ""),
        "line %d: expected %s, got %s"
            .formatted(first.line(), shown(first.expected(), 0), shown(first.actual(), 0)),
        describe(differences));
  }

  private static List<String> lines(String text) {
    List<String> parts = List.of(terminated(text).split("\n", -1));
    return parts.subList(0, parts.size() - 1);
  }

  /** Lines pair up from the start, but for a common end, so that one extra line shows as one. */
  private static List<Difference> differences(
      List<String> expected, List<String> actual, BiPredicate<String, String> agree) {
    int expectedEnd = expected.size();
    int actualEnd = actual.size();
    while (Math.min(expectedEnd, actualEnd) > 0
        && agree.test(expected.get(expectedEnd - 1), actual.get(actualEnd - 1))) {
      expectedEnd--;
      actualEnd--;
    }
    List<Difference> differences = new ArrayList<>();
    for (int i = 0; i < Math.max(expectedEnd, actualEnd); i++) {
      String wanted = i < expectedEnd ? expected.get(i) : null;
      String got = i < actualEnd ? actual.get(i) : null;
      if (wanted == null || got == null || !agree.test(wanted, got)) {
        differences.add(new Difference(i + 1, wanted, got));
      }
    }
    return differences;
  }

  private static String describe(List<Difference> differences) {
    StringBuilder log = new StringBuilder();
    for (Difference difference : differences.subList(0, Math.min(differences.size(), MOST_SHOWN))) {
      int from = Math.max(0, difference.column() - SHOWN_LENGTH / 2);
      log.append(
          "line %d\nexpected: %s\n     got: %s\n"
              .formatted(
                  difference.line(),
                  shown(difference.expected(), from),
                  shown(difference.actual(), from)));
    }
    if (differences.size() > MOST_SHOWN) {
      log.append("and %d more lines\n".formatted(differences.size() - MOST_SHOWN));
    }
    return log.toString();
  }

  private static String terminated(String text) {
    return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
  }

  /** Of a long line, the part that starts at an index. */
  private static String shown(String line, int from) {
    if (line == null) {
      return "no line";
    }
    int start = line.length() > SHOWN_LENGTH ? from : 0;
    int end = Math.min(line.length(), start + SHOWN_LENGTH);
    return (start > 0 ? "..." : "")
        + '"'
        + line.substring(start, end)
        + '"'
        + (end < line.length() ? "..." : "");
  }
}
