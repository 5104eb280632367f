package org.jflang.flang1.source;

import org.jflang.shared.source.SourceFile;

/** The lines of a file, as they stand. */
final class FileLines implements Lines {
  private final SourceFile file;
  private int index;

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
}
