package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.suite.result.FailureStage;

/**
 * The messages that comments in a source ask for: {@code ! error: text} and {@code ! warning:
 * text}, or Classic Flang's {@code !{error "text" LINE}}. A marker belongs to the line it ends; on
 * a line of its own, to the next line of code.
 */
record ExpectedMessages(List<CompilerMessage> expected) {
  private static final Pattern MARKER =
      Pattern.compile(
          "! ?(?<severity>error|warning):(?<text>.*?)(?=! ?(?:error|warning):|$)"
              + "|!\\{(?<braced>error|warning) \"(?:PG)?(?<quoted>.*)\" *(?<line>\\d{1,9})?\\}");

  static ExpectedMessages of(Path source) throws IOException {
    String file = ByteText.bytes(source.getFileName().toString());
    List<String> lines = ByteText.read(source).lines().toList();
    List<CompilerMessage> expected = new ArrayList<>();
    int codeLine = lines.size();
    for (int number = lines.size(); number > 0; number--) {
      String line = lines.get(number - 1);
      boolean isComment =
          line.stripLeading().startsWith("!") && !line.stripLeading().startsWith("!$");
      if (!line.isBlank() && !isComment) {
        codeLine = number;
      }
      for (Matcher marker = MARKER.matcher(line); marker.find(); ) {
        expected.add(message(file, codeLine, marker));
      }
    }
    expected.sort((left, right) -> Integer.compare(left.line(), right.line()));
    return new ExpectedMessages(expected);
  }

  private static CompilerMessage message(String file, int codeLine, Matcher marker) {
    if (marker.group("severity") != null) {
      boolean isError = marker.group("severity").equals("error");
      return new CompilerMessage(file, codeLine, isError, marker.group("text").strip());
    }
    int line = marker.group("line") == null ? codeLine : Integer.parseInt(marker.group("line"));
    return new CompilerMessage(
        file, line, marker.group("braced").equals("error"), marker.group("quoted"));
  }

  /** Requires each expected message in the log. */
  void requirePresent(String log) throws TestFailure {
    List<CompilerMessage> given = CompilerMessage.parse(log);
    for (CompilerMessage wanted : expected) {
      if (given.stream().noneMatch(message -> satisfies(message, wanted))) {
        String cause = "missing " + (wanted.isError() ? "error" : "warning") + ": ";
        throw new TestFailure(
            FailureStage.MESSAGES,
            cause + FailureCauses.normalise(wanted.text()),
            cause + wanted.describe(),
            log);
      }
    }
  }

  /** Requires that only marked lines drew messages. */
  void requireNoOthers(String log) throws TestFailure {
    for (CompilerMessage message : CompilerMessage.parse(log)) {
      if (expected.stream().noneMatch(wanted -> onSameLine(message, wanted))) {
        String cause = "unexpected message: ";
        throw new TestFailure(
            FailureStage.MESSAGES,
            cause + FailureCauses.normalise(message.text()),
            cause + message.describe(),
            log);
      }
    }
  }

  private static boolean satisfies(CompilerMessage given, CompilerMessage wanted) {
    return onSameLine(given, wanted)
        && given.isError() == wanted.isError()
        && given.text().contains(wanted.text());
  }

  private static boolean onSameLine(CompilerMessage left, CompilerMessage right) {
    return left.line() == right.line() && left.file().equals(right.file());
  }
}
