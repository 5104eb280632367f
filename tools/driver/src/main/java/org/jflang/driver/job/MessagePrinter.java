package org.jflang.driver.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.driver.flags.MessageSettings;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.diagnostics.Severity;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.options.Options;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.PathNames;

/**
 * Selects a file's messages and lays them out, each with its source line and the place underlined.
 */
final class MessagePrinter {
  /** Of a longer line, only the part around the caret is shown. */
  private static final int LONGEST_LINE = 200;

  private static final String CUT = "...";

  /**
   * What is underlined: a name, a number, a dotted operator, a string, or a sign of two characters.
   */
  private static final Pattern TOKEN =
      Pattern.compile("[\\w$]+|\\.[A-Za-z]+\\.|'[^']*'|\"[^\"]*\"|\\*\\*|//|=>|[=/<>]=");

  /** A message and its notes. */
  record Report(Diagnostic message, List<Diagnostic> notes) {}

  private final MessageSettings settings;
  private final Options options;
  private final SourceFiles files;
  private final String fileName;
  private final Function<Diagnostic, String> unitOf;
  private final StringBuilder text = new StringBuilder();

  MessagePrinter(
      MessageSettings settings,
      Options options,
      SourceFiles files,
      Function<Diagnostic, String> unitOf) {
    this.settings = settings;
    this.options = options;
    this.files = files;
    this.unitOf = unitOf;
    fileName = files.files().get(0).name();
  }

  boolean isError(Diagnostic message) {
    return message.severity().isError()
        || (isShown(message) && settings.severity(message).isError());
  }

  /** The messages to show, in the order of the source. An error hides the warnings at its place. */
  List<Report> select(List<Diagnostic> messages) {
    List<Report> reports = new ArrayList<>();
    for (Diagnostic message : messages) {
      if (message.severity() != Severity.NOTE) {
        reports.add(new Report(message, new ArrayList<>()));
      } else if (!reports.isEmpty()) {
        reports.get(reports.size() - 1).notes().add(message);
      }
    }
    Set<Integer> errorPlaces = new HashSet<>();
    for (Diagnostic message : messages) {
      if (message.severity().isError()) {
        errorPlaces.add(message.position());
      }
    }
    reports.removeIf(
        report ->
            !report.message().severity().isError()
                && errorPlaces.contains(report.message().position()));
    return reports.stream()
        .filter(report -> isShown(report.message()))
        .sorted(
            Comparator.comparing((Report report) -> report.message().severity() == Severity.FATAL)
                .thenComparingInt(report -> report.message().position()))
        .toList();
  }

  /** The bytes of the token at an offset of a line; at least 1. */
  static int tokenLength(String line, int offset) {
    Matcher token = TOKEN.matcher(line).region(Math.min(offset, line.length()), line.length());
    return token.lookingAt() ? token.group().length() : 1;
  }

  String text(List<Report> shown) {
    int errors = 0;
    List<Diagnostic> ofUnit = new ArrayList<>();
    for (Report report : shown) {
      Diagnostic message = report.message();
      if (isError(message) && ++errors > settings.errorLimit && settings.errorLimit > 0) {
        text.append(fileName)
            .append(": more errors follow; -fmax-errors sets how many are shown\n");
        break;
      }
      if (!ofUnit.isEmpty() && !unitOf.apply(message).equals(unitOf.apply(ofUnit.get(0)))) {
        addSummary(ofUnit);
        ofUnit.clear();
      }
      ofUnit.add(message);
      add(message, message.severity() != Severity.REMARK);
      for (Diagnostic note : report.notes()) {
        ofUnit.add(note);
        add(note, note.position() != message.position());
      }
    }
    addSummary(ofUnit);
    return text.toString();
  }

  private void add(Diagnostic message, boolean withSource) {
    addHeading(message);
    if (withSource && settings.showSource && message.position() != Ids.NONE) {
      addSource(files.lineText(message.position()), files.locate(message.position()).column() - 1);
    }
  }

  private boolean isShown(Diagnostic message) {
    return message.severity() != Severity.NOTE
        && settings.shows(message, options)
        && (message.severity().isError() || !isInStandardInclude(message));
  }

  /** Users cannot mend such a file, which like omp_lib.h may be newer than their -std. */
  private boolean isInStandardInclude(Diagnostic message) {
    if (message.position() == Ids.NONE) {
      return false;
    }
    String file = files.file(message.position()).name();
    Path directory = file.equals(fileName) ? null : PathNames.toPath(file).getParent();
    return directory != null && options.standardDirectories().contains(directory);
  }

  private void addHeading(Diagnostic message) {
    Location at = files.locate(message.position());
    boolean placed = message.position() != Ids.NONE;
    Severity severity = settings.severity(message);
    char letter = "IIWWWSF".charAt(severity.ordinal());
    String number = String.format(Locale.ROOT, "%04d", message.number());
    if (settings.format == MessageSettings.Format.CLASSIC) {
      text.append("F90-").append(letter).append('-').append(number).append('-');
      text.append(message.text());
      text.append(" (").append(placed ? at.file() + ": " + at.line() : fileName).append(")\n");
      return;
    }
    text.append(placed ? at.file() + ":" + at.line() + ":" + at.column() : fileName).append(": ");
    text.append(severity.isError() ? "error" : severity.name().toLowerCase(Locale.ROOT));
    if (settings.format == MessageSettings.Format.NUMBERED) {
      text.append(' ').append(letter).append(number);
    }
    text.append(": ").append(message.text());
    if (!message.severity().informs() && !message.severity().isError()) {
      text.append(" [-W").append(message.flagName()).append(']');
    }
    text.append('\n');
  }

  private void addSource(String line, int offset) {
    int caret = Math.min(offset, line.length());
    int start = characterStart(line, line.length() > LONGEST_LINE ? caret - LONGEST_LINE / 2 : 0);
    int end = characterStart(line, start + LONGEST_LINE);
    String lead = start > 0 ? CUT : "";
    text.append(lead);
    for (int at = start; at < end; at++) {
      char c = line.charAt(at);
      text.append(c < ' ' && c != '\t' ? '?' : c);
    }
    text.append(end < line.length() ? CUT : "").append('\n').append(" ".repeat(lead.length()));
    for (int at = start; at < caret; at++) {
      if (!continuesCharacter(line.charAt(at))) {
        text.append(line.charAt(at) == '\t' ? '\t' : ' ');
      }
    }
    text.append('^');
    int tokenEnd = Math.min(end, caret + tokenLength(line, caret));
    for (int at = caret + 1; at < tokenEnd; at++) {
      if (!continuesCharacter(line.charAt(at))) {
        text.append('~');
      }
    }
    text.append('\n');
  }

  /** The nearest place within the line, at or before an offset, that cuts no character in two. */
  private static int characterStart(String line, int offset) {
    int at = Math.max(0, Math.min(offset, line.length()));
    while (at > 0 && at < line.length() && continuesCharacter(line.charAt(at))) {
      at--;
    }
    return at;
  }

  /** In UTF-8, which is what terminals show. */
  private static boolean continuesCharacter(char c) {
    return (c & 0xC0) == 0x80;
  }

  /** Classic Flang's count of one program unit's messages. */
  private void addSummary(List<Diagnostic> shown) {
    if (settings.format != MessageSettings.Format.CLASSIC) {
      return;
    }
    int[] counts = new int[Severity.values().length];
    shown.forEach(message -> counts[settings.severity(message).ordinal()]++);
    int informs = counts[Severity.NOTE.ordinal()] + counts[Severity.REMARK.ordinal()];
    if (informs < shown.size()) {
      text.append(
          String.format(
              Locale.ROOT,
              "%3d inform, %3d warnings, %3d severes, %d fatal for %s\n",
              informs,
              counts[Severity.WARNING.ordinal()],
              counts[Severity.ERROR.ordinal()],
              counts[Severity.FATAL.ordinal()],
              unitOf.apply(shown.get(0))));
    }
    if (counts[Severity.FATAL.ordinal()] > 0) {
      text.append("F90/JFlang: compilation aborted\n");
    }
  }
}
