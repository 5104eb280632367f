package org.jflang.flang1.source;

import org.jflang.shared.text.Ascii;

/** Gathers a directive's text from its lines, joined at backslashes and without C comments. */
final class DirectiveText {
  /** Stands for a C comment with nothing in it, with which old code pastes tokens. */
  static final String EMPTY_COMMENT = "\n";

  private DirectiveText() {}

  /** Reads from an offset of a line, and takes any further lines from the file. */
  static String read(Line first, int from, FileLines file, PreprocessorMessages messages) {
    StringBuilder text = new StringBuilder();
    Line line = first;
    int at = from;
    int delimiter = 0;
    int end = line.trim(at, line.end);
    while (at < end) {
      int c = line.at(at);
      if (c == '\\' && at + 1 == end) {
        line = file.next();
        if (line == null) {
          break;
        }
        at = line.start;
        end = line.trim(at, line.end);
      } else if (delimiter == 0 && line.matches(at, "/**/")) {
        text.append(EMPTY_COMMENT);
        at += "/**/".length();
      } else if (delimiter == 0 && line.matches(at, "/*")) {
        FileLines.Place after = file.skipComment(line, at);
        if (after == null) {
          messages.unclosedComment(line.position(at));
          break;
        }
        text.append(' ');
        line = after.line();
        at = after.offset();
        end = line.trim(at, line.end);
      } else {
        delimiter = c == delimiter ? 0 : delimiter == 0 && Ascii.isQuote(c) ? c : delimiter;
        text.append((char) c);
        at++;
      }
    }
    return text.toString().strip();
  }
}
