package org.jflang.driver.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jflang.driver.flags.MessageSettings;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.options.Release;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;

/** The numbered lines of a source file, each followed by its messages. */
final class Listing {
  private final SourceFiles files;
  private final MessageSettings settings;
  private final Map<Integer, List<String>> messagesByLine = new HashMap<>();

  /** Those of included files, and those with no line. */
  private final List<String> otherMessages = new ArrayList<>();

  Listing(SourceFiles files, MessageSettings settings) {
    this.files = files;
    this.settings = settings;
  }

  void add(Diagnostic message) {
    String text =
        settings.severity(message).name().toLowerCase(Locale.ROOT) + ": " + message.text();
    if (message.position() == Ids.NONE) {
      otherMessages.add(text);
    } else if (files.file(message.position()).equals(source())) {
      messagesByLine
          .computeIfAbsent(source().lineIndex(message.position()), line -> new ArrayList<>())
          .add(text);
    } else {
      Location place = files.locate(message.position());
      otherMessages.add(place.file() + ":" + place.line() + ": " + text);
    }
  }

  String text() {
    StringBuilder text =
        new StringBuilder("JFlang " + Release.VERSION + ": " + source().name() + "\n\n");
    for (int line = 0; line < source().lineCount(); line++) {
      text.append(String.format(Locale.ROOT, "(%5d) %s\n", line + 1, source().lineText(line)));
      append(messagesByLine.getOrDefault(line, List.of()), text);
    }
    append(otherMessages, text);
    return text.toString();
  }

  private static void append(List<String> messages, StringBuilder text) {
    messages.forEach(message -> text.append("******* ").append(message).append('\n'));
  }

  private SourceFile source() {
    return files.files().get(0);
  }
}
