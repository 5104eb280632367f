package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ilm.IlmPiece;

/** The initial bytes of an object, as runs and relocations over zeros. A later part overrides. */
final class DataImage {
  /** A repeated pattern or, with a target, an address whose pattern only gives its size. */
  private record Part(String pattern, long count, @IlmGlobalId int target, long addend) {
    static Part run(String pattern, long count) {
      return new Part(pattern, count, NONE, 0);
    }

    long bytes() {
      return pattern.length() * count;
    }
  }

  private static final int JOINED_BYTES = 256;

  private final int pointerBytes;
  private final NavigableMap<Long, Part> parts = new TreeMap<>();

  DataImage(int pointerBytes) {
    this.pointerBytes = pointerBytes;
  }

  void putRun(long offset, String pattern, long count) {
    Part part = Part.run(pattern, count);
    boolean isZero = count <= 0 || pattern.chars().allMatch(b -> b == 0);
    if (!isZero && count == 1 && extendLast(offset, pattern)) {
      return;
    }
    clear(offset, part.bytes());
    if (!isZero) {
      parts.put(offset, part);
    }
  }

  /** A table arrives element by element, and a part for each would take twenty times its size. */
  private boolean extendLast(long offset, String pattern) {
    Map.Entry<Long, Part> entry = parts.lastEntry();
    if (entry == null) {
      return false;
    }
    Part last = entry.getValue();
    if (entry.getKey() + last.bytes() != offset
        || last.count() != 1
        || last.target() != NONE
        || last.bytes() >= JOINED_BYTES) {
      return false;
    }
    parts.put(entry.getKey(), Part.run(last.pattern() + pattern, 1));
    return true;
  }

  void putAddress(long offset, @IlmGlobalId int target, long addend) {
    clear(offset, pointerBytes);
    parts.put(offset, new Part("\0".repeat(pointerBytes), 1, target, addend));
  }

  /** Repeats the image of one element, which has the given size. */
  void putCopies(long offset, DataImage element, long bytes, long count) {
    boolean isPlain = element.parts.values().stream().allMatch(part -> part.target() == NONE);
    clear(offset, bytes * count);
    if (element.parts.isEmpty()) {
      return;
    }
    if (isPlain && count > 1 && bytes <= Short.MAX_VALUE) {
      putRun(offset, element.flattened((int) bytes), count);
      return;
    }
    for (long i = 0; i < count; i++) {
      long start = offset + i * bytes;
      element.parts.forEach((at, part) -> parts.put(start + at, part));
    }
  }

  private String flattened(int bytes) {
    StringBuilder text = new StringBuilder(bytes);
    parts.forEach(
        (at, part) -> {
          text.setLength(at.intValue());
          text.append(part.pattern().repeat((int) part.count()));
        });
    text.setLength(bytes);
    return text.toString();
  }

  void clear(long offset, long bytes) {
    splitAt(offset);
    splitAt(offset + bytes);
    parts.subMap(offset, offset + bytes).clear();
  }

  /** Sees to it that no part spans an offset. */
  private void splitAt(long offset) {
    Map.Entry<Long, Part> before = parts.lowerEntry(offset);
    if (before == null || before.getKey() + before.getValue().bytes() <= offset) {
      return;
    }
    String pattern = before.getValue().pattern();
    long whole = (offset - before.getKey()) / pattern.length();
    int cut = (int) ((offset - before.getKey()) % pattern.length());
    long start = before.getKey();
    parts.remove(start);
    for (Part part :
        List.of(
            Part.run(pattern, whole),
            Part.run(pattern.substring(0, cut), 1),
            Part.run(pattern.substring(cut), 1),
            Part.run(pattern, before.getValue().count() - whole - 1))) {
      if (part.bytes() > 0) {
        parts.put(start, part);
        start += part.bytes();
      }
    }
  }

  /** How many bytes its parts cover. */
  long speltBytes() {
    return parts.values().stream().mapToLong(Part::bytes).sum();
  }

  /** Writes it as ILM, joining neighbours that do not repeat. */
  void writeTo(IlmPiece pieces, @IlmGlobalId int owner) {
    StringBuilder joined = new StringBuilder();
    for (Map.Entry<Long, Part> entry : parts.entrySet()) {
      Part part = entry.getValue();
      long end = entry.getKey() + part.bytes();
      if (part.target() != NONE) {
        pieces.newRelocation(owner, entry.getKey(), part.target(), part.addend());
      } else if (part.count() > 1) {
        pieces.newRun(owner, entry.getKey(), part.pattern(), part.count());
      } else {
        joined.append(part.pattern());
        Part next = parts.get(end);
        if (next == null || next.target() != NONE || next.count() > 1) {
          pieces.newRun(owner, end - joined.length(), joined.toString(), 1);
          joined.setLength(0);
        }
      }
    }
  }
}
