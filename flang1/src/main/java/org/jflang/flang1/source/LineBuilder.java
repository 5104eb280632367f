package org.jflang.flang1.source;

import org.jflang.shared.ids.Position;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** Collects the bytes of a new line, with the position of each. */
final class LineBuilder {
  private final StringBuilder bytes = new StringBuilder();
  private @Position int[] positions = new @Position int[128];

  int length() {
    return bytes.length();
  }

  LineBuilder add(Line line, int from, int to) {
    for (int at = from; at < to; at++) {
      add(line.at(at), line.position(at));
    }
    return this;
  }

  LineBuilder add(PreprocessorToken token) {
    for (int i = 0; i < token.text().length(); i++) {
      add(token.text().charAt(i), SourceFiles.advance(token.position(), token.inPlace() ? i : 0));
    }
    return this;
  }

  LineBuilder add(String text, @Position int position) {
    return add(new PreprocessorToken(PreprocessorToken.Kind.CONSTANT, text, position, false));
  }

  /** The line, whose end is at a position. */
  Line build(@Position int end) {
    positions[length()] = end;
    return new Line(ByteStrings.bytes(bytes.toString()), positions);
  }

  private void add(int c, @Position int position) {
    positions[length()] = position;
    bytes.append((char) c);
    if (length() == positions.length) {
      @Position int[] grown = new @Position int[2 * length()];
      System.arraycopy(positions, 0, grown, 0, length());
      positions = grown;
    }
  }
}
