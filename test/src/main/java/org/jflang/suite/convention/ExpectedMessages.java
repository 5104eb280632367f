package org.jflang.suite.convention;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.suite.result.Stage;

/**
 * The messages that comments in a source ask for: {@code ! error: text} and {@code ! warning:
 * text}, or Classic Flang's {@code !{error "text" LINE}}. A marker belongs to the line it ends; on
 * a line of its own, to the next line of code.
 */
record ExpectedMessages(List<Message> expected) {
  private static final Pattern MARKER =
      Pattern.compile(
          "! ?(?<severity>error|warning):(?<text>.*?)(?=! ?(?:error|warning):|$)"
              + "|!\\{(?<braced>error|warning) \"(?:PG)?(?<quoted>.*)\" *(?<line>\\d{1,9})?\\}");

  static ExpectedMessages of(Path source) throws IOException {
    String file = Text.bytes(source.getFileName().toString());
    List<String> lines = Text.read(source).lines().toList();
    List<Message> expected = new ArrayList<>();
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

  private static Message message(String file, int codeLine, Matcher marker) {
    if (marker.group("severity") != null) {
      boolean isError = marker.group("severity").equals("error");
      return new Message(file, codeLine, isError, marker.group("text").strip());
    }
    int line = marker.group("line") == null ? codeLine : Integer.parseInt(marker.group("line"));
    return new Message(file, line, marker.group("braced").equals("error"), marker.group("quoted"));
  }

  /** Requires each expected message in the log. */
  void requirePresent(String log) throws TestFailure {
    List<Message> given = Message.parse(log);
    for (Message wanted : expected) {
      if (given.stream().noneMatch(message -> satisfies(message, wanted))) {
        String cause = "missing " + (wanted.isError() ? "error" : "warning") + ": ";
        throw new TestFailure(
            Stage.MESSAGES,
            cause + Causes.normalise(wanted.text()),
            cause + wanted.describe(),
            log);
      }
    }
  }

  /** Requires that only marked lines drew messages. */
  void requireNoOthers(String log) throws TestFailure {
    for (Message message : Message.parse(log)) {
      if (expected.stream().noneMatch(wanted -> onSameLine(message, wanted))) {
        String cause = "unexpected message: ";
        throw new TestFailure(
            Stage.MESSAGES,
            cause + Causes.normalise(message.text()),
            cause + message.describe(),
            log);
      }
    }
  }

  private static boolean satisfies(Message given, Message wanted) {
    return onSameLine(given, wanted)
        && given.isError() == wanted.isError()
        && given.text().contains(wanted.text());
  }

  private static boolean onSameLine(Message left, Message right) {
    return left.line() == right.line() && left.file().equals(right.file());
  }
}
