package org.jflang.flang1.source;

import org.jflang.shared.ids.Position;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.Ascii;
import org.jflang.shared.text.ByteStrings;

/** A line without its terminator: bytes {@code start} to {@code end} of an array. */
final class Line {
  final byte[] bytes;
  final int start;
  final int end;

  private final @Position int origin;

  /** The position of each byte and of the end; null if the bytes lie as they do in the file. */
  private final @Position int[] positions;

  /** A line as it stands in a file. */
  Line(SourceFile file, int index) {
    bytes = file.content();
    end = file.lineEnd(index);
    int first = file.lineStart(index);
    while (first < end && bytes[first] == '\f') {
      first++;
    }
    start = first;
    origin = file.start();
    positions = null;
  }

  /** A line that the preprocessor made. */
  Line(byte[] bytes, @Position int[] positions) {
    this.bytes = bytes;
    this.positions = positions;
    start = 0;
    end = bytes.length;
    origin = positions[0];
  }

  @Position
  int position(int offset) {
    return positions == null
        ? SourceFiles.advance(origin, Math.min(offset, end))
        : positions[Math.min(offset, end)];
  }

  /** A line of text that all stands at one position. */
  static Line of(String text, @Position int position) {
    return new LineBuilder().add(text, position).build(position);
  }

  /** Whether a character is the last that is not blank. */
  boolean endsWith(char c) {
    int last = trim(start, end) - 1;
    return last >= start && bytes[last] == c;
  }

  /** A byte from 0 to 255; a space past the end. */
  int at(int offset) {
    return offset < end ? bytes[offset] & 0xFF : ' ';
  }

  /** The offset of the first byte from {@code from} on that is not blank, or {@link #end}. */
  int skipBlanks(int from) {
    int at = from;
    while (at < end && Ascii.isBlank(bytes[at])) {
      at++;
    }
    return Math.min(at, end);
  }

  /** Moves an end offset back over blanks, but not before {@code from}. */
  int trim(int from, int to) {
    int at = to;
    while (at > from && Ascii.isBlank(bytes[at - 1])) {
      at--;
    }
    return at;
  }

  /** Whether a lower-case word stands at an offset, in either case. */
  boolean matches(int offset, String word) {
    for (int i = 0; i < word.length(); i++) {
      if (Ascii.toLower(at(offset + i)) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  String text(int from, int to) {
    return ByteStrings.of(bytes, from, to - from);
  }
}
