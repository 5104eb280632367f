package org.jflang.shared.source;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.Position;

/**
 * The files that a compilation has read. A position is an offset in one space that holds them all,
 * one after another, each with one more position for its end. A file that is included twice is in
 * it twice.
 */
public final class SourceFiles {
  /** The most bytes that one compilation may read. */
  public static final int SIZE_LIMIT = 1 << 29;

  private final List<SourceFile> files = new ArrayList<>();
  private final IntArrayList starts = new IntArrayList();
  private int nextStart = 1;

  /** Moves a position within its file. */
  @SuppressWarnings("subtyping")
  public static @Position int advance(@Position int position, int bytes) {
    return position + bytes;
  }

  /** Whether a file of this size stays within {@link #SIZE_LIMIT}. */
  public boolean hasRoomFor(long bytes) {
    return bytes <= SIZE_LIMIT - nextStart;
  }

  /** Enters a file under a name that is a byte string. */
  public SourceFile add(String name, byte[] content) {
    SourceFile file = new SourceFile(name, content, advance(Ids.NONE, nextStart));
    files.add(file);
    starts.add(nextStart);
    nextStart += content.length + 1;
    return file;
  }

  /**
   * Records a line marker: the line after the one that holds {@code marker} is line {@code line} of
   * {@code file}. A file's markers must arrive in order.
   */
  public void markNextLine(@Position int marker, String file, int line) {
    SourceFile holder = file(marker);
    holder.markLine(holder.lineIndex(marker) + 1, file, line);
  }

  /** The file, line and column of a position; {@link Location#NONE} for {@code Ids.NONE}. */
  public Location locate(@Position int position) {
    return position == Ids.NONE ? Location.NONE : file(position).locate(position);
  }

  /** The line that holds a position, as a byte string without its terminator. */
  public String lineText(@Position int position) {
    if (position == Ids.NONE) {
      return "";
    }
    SourceFile file = file(position);
    return file.lineText(file.lineIndex(position));
  }

  /** The file that holds a position, whatever its line markers say. */
  public SourceFile file(@Position int position) {
    int found = Arrays.binarySearch(starts.elements(), 0, starts.size(), position);
    return files.get(found >= 0 ? found : -found - 2);
  }

  /** The files in the order in which they were opened. */
  public List<SourceFile> files() {
    return Collections.unmodifiableList(files);
  }

  /** The names of the files read, each once: what the output depends on. */
  public List<String> names() {
    return files.stream().map(SourceFile::name).distinct().toList();
  }
}
