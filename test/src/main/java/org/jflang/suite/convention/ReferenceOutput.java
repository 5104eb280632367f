package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.suite.result.FailureStage;

/** A {@code .reference_output} file: standard output, then optionally {@code exit N}. */
record ReferenceOutput(String text, OptionalInt status) {
  private static final Pattern LAST_LINE = Pattern.compile("exit (\\d{1,3})\\R?\\z");

  static ReferenceOutput read(Path file) throws IOException {
    String text = ByteText.read(file);
    Matcher exit = LAST_LINE.matcher(text);
    return exit.find()
        ? new ReferenceOutput(
            text.substring(0, exit.start()), OptionalInt.of(Integer.parseInt(exit.group(1))))
        : new ReferenceOutput(text, OptionalInt.empty());
  }

  void check(String output) throws TestFailure {
    // An editor may have saved the reference with CRLF, or without its last line end.
    String saved = text.replace("\r\n", "\n");
    if (output.equals(text) || output.equals(saved) || output.equals(terminated(saved))) {
      return;
    }
    List<String> expected = List.of(saved.split("\n", -1));
    List<String> actual = List.of(output.split("\n", -1));
    int index = 0;
    while (index < Math.min(expected.size(), actual.size())
        && expected.get(index).equals(actual.get(index))) {
      index++;
    }
    String wanted = line(expected, index);
    String got = line(actual, index);
    throw new TestFailure(
        FailureStage.OUTPUT,
        output.replaceAll("\\s", "").equals(saved.replaceAll("\\s", ""))
            ? "output differs from the reference in spacing"
            : "output differs from the reference",
        "line %d: expected %s, got %s".formatted(index + 1, wanted, got),
        "line %d\nexpected: %s\n     got: %s\n".formatted(index + 1, wanted, got));
  }

  private static String terminated(String text) {
    return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
  }

  private static String line(List<String> lines, int index) {
    return index < lines.size() ? "\"" + lines.get(index) + "\"" : "the end of the output";
  }
}
