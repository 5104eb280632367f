package org.jflang.shared.source;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jflang.shared.ids.Position;
import org.jflang.shared.text.ByteStrings;

/** One reading of a file: its bytes, its lines and its line markers. */
public final class SourceFile {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
  private static final byte CONTROL_Z = 0x1A;

  private final String name;
  private final byte[] content;
  private final @Position int start;

  /** The offset of each line, then the offset of the end of the text. */
  private final int[] lineStarts;

  private final IntArrayList markedLines = new IntArrayList();
  private final List<Location> markers = new ArrayList<>();

  SourceFile(String name, byte[] content, @Position int start) {
    this.name = name;
    this.content = content;
    this.start = start;
    this.lineStarts = findLines(content);
  }

  /** The name under which the file was opened, as a byte string. */
  public String name() {
    return name;
  }

  /** The file's bytes, which the caller must not change. */
  public byte[] content() {
    return content;
  }

  /** The position of the first byte of {@link #content}. */
  public @Position int start() {
    return start;
  }

  public int lineCount() {
    return lineStarts.length - 1;
  }

  /** The offset of a line's first byte. Lines are indexed from 0 here, and ignore line markers. */
  public int lineStart(int index) {
    return lineStarts[index];
  }

  /** The offset just past a line's last byte, before its terminator. */
  public int lineEnd(int index) {
    int first = lineStarts[index];
    int end = lineStarts[index + 1];
    while (end > first && (content[end - 1] == '\n' || content[end - 1] == '\r')) {
      end--;
    }
    return end;
  }

  /** A line without its terminator, as a byte string. */
  public String lineText(int index) {
    return ByteStrings.of(content, lineStart(index), lineEnd(index) - lineStart(index));
  }

  /** The index of the line that holds a position of this file. */
  public int lineIndex(@Position int position) {
    int found = Arrays.binarySearch(lineStarts, 0, lineCount(), position - start);
    return found >= 0 ? found : Math.max(0, -found - 2);
  }

  void markLine(int index, String file, int line) {
    markedLines.add(index);
    markers.add(new Location(file, line, 1));
  }

  Location locate(@Position int position) {
    int index = lineIndex(position);
    int column = Math.max(0, position - start - lineStarts[index]) + 1;
    int found = Arrays.binarySearch(markedLines.elements(), 0, markedLines.size(), index);
    int last = found >= 0 ? found : -found - 2;
    if (last < 0) {
      return new Location(name, index + 1, column);
    }
    Location marker = markers.get(last);
    return new Location(marker.file(), marker.line() + index - markedLines.getInt(last), column);
  }

  /** Splits at LF, or at CR in a file that has no LF. An empty file has one empty line. */
  private static int[] findLines(byte[] content) {
    int mark = BYTE_ORDER_MARK.length;
    boolean marked =
        content.length >= mark && Arrays.equals(content, 0, mark, BYTE_ORDER_MARK, 0, mark);
    int first = marked ? mark : 0;
    int end = textEnd(content, first);
    IntArrayList starts = split(content, first, end, '\n');
    if (starts.size() == 1) {
      starts = split(content, first, end, '\r');
    }
    starts.add(end);
    return starts.toIntArray();
  }

  /** Leaves out the Ctrl-Z with which DOS editors end a file. */
  private static int textEnd(byte[] content, int first) {
    int end = content.length;
    for (int at = end - 1; at >= first; at--) {
      if (content[at] == CONTROL_Z) {
        end = at;
      } else if (content[at] != '\n' && content[at] != '\r') {
        break;
      }
    }
    return end;
  }

  private static IntArrayList split(byte[] content, int first, int end, char terminator) {
    IntArrayList starts = new IntArrayList(content.length / 32 + 2);
    starts.add(first);
    for (int at = first; at < end - 1; at++) {
      if (content[at] == terminator) {
        starts.add(at + 1);
      }
    }
    return starts;
  }
}
