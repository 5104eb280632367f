package org.jflang.flang1.source;

import org.jflang.shared.source.SourceFile;

/** The lines of a file, as they stand. */
final class FileLines implements LineSource {
  /** An offset in a line. */
  record Place(Line line, int offset) {}

  private final SourceFile file;
  private int index;
  private boolean noCommentEnd;

  FileLines(SourceFile file, SourceMessages messages) {
    this.file = file;
    Line first = new Line(file, 0);
    int mark = first.at(0) << 8 | first.at(1);
    if (mark == 0xFFFE || mark == 0xFEFF) {
      messages.wideEncoding(file.start());
    }
  }

  SourceFile file() {
    return file;
  }

  @Override
  public Line next() {
    return index < file.lineCount() ? new Line(file, index++) : null;
  }

  /** The line that {@link #next} will give. */
  Line peek() {
    return index < file.lineCount() ? new Line(file, index) : null;
  }

  /**
   * Reads to the end of a C comment that starts in the last line given. If the comment has no end,
   * it reads nothing and gives null.
   */
  Place skipComment(Line last, int start) {
    int resume = index;
    int from = start + 2;
    for (Line line = last; line != null && !noCommentEnd; line = next()) {
      for (int at = Math.max(from, line.start); at < line.end; at++) {
        if (line.matches(at, "*/")) {
          return new Place(line, at + 2);
        }
      }
    }
    index = resume;
    noCommentEnd = true;
    return null;
  }
}
