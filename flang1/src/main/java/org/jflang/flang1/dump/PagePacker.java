package org.jflang.flang1.dump;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.jflang.shared.text.Ascii;
import org.jflang.shared.text.ByteStrings;

/**
 * Shrinks the rows of the page; {@code page.js} undoes it. Rows differ mostly in numbers that lie
 * close to earlier ones. So a text is cut at its numbers, the pieces between them become indices in
 * a dictionary, and a number becomes its distance from the nearest of a few recent ones that
 * followed the same word.
 */
final class PagePacker {
  private static final int MOST_DIGITS = 9;
  private static final int RECENT_NUMBERS = 4;

  /** A number that lies this close to a recent one takes its place. */
  private static final int CLOSE = 8;

  private static final int MORE_BYTES = 0x80;

  private final Map<String, Integer> dictionary = new LinkedHashMap<>();

  /**
   * A byte string of numbers, seven bits to a byte: how many pieces there are, their indices, and
   * the distances of the numbers between them.
   */
  String pack(CharSequence text) {
    StringBuilder pieces = new StringBuilder();
    StringBuilder distances = new StringBuilder();
    Map<String, int[]> recent = new HashMap<>();
    int count = 1;
    int start = 0;
    for (int at = 0; at < text.length(); ) {
      int end = endOfNumber(text, at);
      if (end == at) {
        at++;
        continue;
      }
      String piece = text.subSequence(start, at).toString();
      String word = piece.substring(piece.lastIndexOf(' ') + 1);
      int[] before = recent.computeIfAbsent(word, key -> new int[RECENT_NUMBERS]);
      append(pieces, indexOf(piece));
      append(distances, distance(Integer.parseInt(text, at, end, 10), before));
      count++;
      start = end;
      at = end;
    }
    append(pieces, indexOf(text.subSequence(start, text.length()).toString()));
    return append(new StringBuilder(), count).append(pieces).append(distances).toString();
  }

  /** The distance, its sign and which of the recent numbers it is from; it then joins them. */
  private static long distance(int number, int[] recent) {
    int nearest = 0;
    for (int i = 1; i < RECENT_NUMBERS; i++) {
      nearest = Math.abs(number - recent[i]) < Math.abs(number - recent[nearest]) ? i : nearest;
    }
    long distance = (long) number - recent[nearest];
    System.arraycopy(
        recent, 0, recent, 1, Math.abs(distance) <= CLOSE ? nearest : RECENT_NUMBERS - 1);
    recent[0] = number;
    return (2 * Math.abs(distance) + (distance < 0 ? 1 : 0)) * RECENT_NUMBERS + nearest;
  }

  private static StringBuilder append(StringBuilder bytes, long number) {
    long rest = number;
    for (; rest >= MORE_BYTES; rest /= MORE_BYTES) {
      bytes.append((char) (MORE_BYTES + rest % MORE_BYTES));
    }
    return bytes.append((char) rest);
  }

  /** The pieces so far, with a NUL between them. */
  String dictionary() {
    return String.join("\0", dictionary.keySet());
  }

  /** A byte string in zlib's format and then in Base64. */
  static String compressed(String text) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DeflaterOutputStream stream = new DeflaterOutputStream(bytes)) {
      stream.write(ByteStrings.bytes(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  private int indexOf(String piece) {
    return dictionary.computeIfAbsent(piece, added -> dictionary.size());
  }

  /** A zero in front is a number by itself, so that every number prints as it was written. */
  private static int endOfNumber(CharSequence text, int start) {
    if (text.charAt(start) == '0') {
      return start + 1;
    }
    int end = start;
    while (end < Math.min(text.length(), start + MOST_DIGITS) && Ascii.isDigit(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
