package org.jflang.suite.convention;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An error or a warning that a compiler gave for a source line.
 *
 * @param text the message without its position; in Classic's form it starts with its number
 */
record CompilerMessage(String file, int line, boolean isError, String text) {
  private static final String GNU_POSITION = "(?<file>[^:]+):(?<line>\\d{1,9})(?::[\\d-]+)?:";
  private static final String GNU_TEXT = "(?:fatal )?(?<severity>error|warning): (?<text>.*)";
  private static final Pattern ONE_LINE = Pattern.compile("(?i)" + GNU_POSITION + " " + GNU_TEXT);
  private static final Pattern POSITION_ALONE = Pattern.compile(GNU_POSITION);
  private static final Pattern TEXT_ALONE = Pattern.compile("(?i)" + GNU_TEXT);
  private static final Pattern CLASSIC =
      Pattern.compile(
          "(?<text>F90-(?<severity>[WSF])-\\d{4}-.*?) *\\((?<file>[^()]*): (?<line>\\d{1,9})\\)");

  /** Reads the forms of jflang and LLVM, of Classic Flang, and gfortran's, which spans lines. */
  static List<CompilerMessage> parse(String log) {
    List<CompilerMessage> messages = new ArrayList<>();
    Matcher position = null;
    for (String line : log.lines().toList()) {
      Matcher oneLine = ONE_LINE.matcher(line);
      Matcher classic = CLASSIC.matcher(line);
      Matcher positionAlone = POSITION_ALONE.matcher(line);
      Matcher textAlone = TEXT_ALONE.matcher(line);
      if (classic.matches()) {
        messages.add(of(classic, classic));
      } else if (oneLine.matches()) {
        messages.add(of(oneLine, oneLine));
      } else if (positionAlone.matches()) {
        position = positionAlone;
      } else if (position != null && textAlone.matches()) {
        messages.add(of(position, textAlone));
        position = null;
      }
    }
    return messages;
  }

  private static CompilerMessage of(Matcher position, Matcher body) {
    String file = position.group("file");
    return new CompilerMessage(
        file.substring(file.lastIndexOf('/') + 1),
        Integer.parseInt(position.group("line")),
        !body.group("severity").matches("(?i)w.*"),
        body.group("text"));
  }

  String describe() {
    return file + ":" + line + ": " + text;
  }
}
