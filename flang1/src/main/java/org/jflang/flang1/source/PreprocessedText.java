package org.jflang.flang1.source;

import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** Writes lines as {@code -E} shows them. */
final class PreprocessedText {
  /** The longest run of missing lines that empty lines make up for, instead of a marker. */
  private static final int MOST_EMPTY_LINES = 8;

  private PreprocessedText() {}

  static byte[] of(LineSource lines, SourceFile main, SourceFiles files, boolean markers) {
    StringBuilder text = new StringBuilder(main.content().length);
    Location expected = new Location(main.name(), 1, 1);
    if (markers) {
      text.append(LineMarkers.format(expected)).append('\n');
    }
    for (Line line = lines.next(); line != null; line = lines.next()) {
      if (markers) {
        Location place = files.locate(line.position(line.start));
        int gap = place.line() - expected.line();
        if (place.file().equals(expected.file()) && gap >= 0 && gap <= MOST_EMPTY_LINES) {
          text.append("\n".repeat(gap));
        } else {
          text.append(LineMarkers.format(place)).append('\n');
        }
        expected = new Location(place.file(), place.line() + 1, 1);
      }
      if (markers || line.end > line.start) {
        text.append(line.text(line.start, line.end)).append('\n');
      }
    }
    return ByteStrings.bytes(text.toString());
  }
}
