package org.jflang.shared.text;

import java.util.stream.IntStream;

/**
 * The value of a character literal, in which an escape may give any code of 32 bits. A byte stands
 * for itself, and any other code is a mark followed by its four bytes.
 */
public final class WideText {
  private static final char MARK = 0x100;

  private WideText() {}

  public static void append(StringBuilder text, int code) {
    if (code >>> Byte.SIZE == 0) {
      text.append((char) code);
      return;
    }
    text.append(MARK);
    for (int i = 0; i < Integer.BYTES; i++) {
      text.append((char) (code >>> (Byte.SIZE * i) & 0xFF));
    }
  }

  public static boolean hasOnlyBytes(String text) {
    return text.indexOf(MARK) < 0;
  }

  public static int[] codes(String text) {
    IntStream.Builder codes = IntStream.builder();
    int at = 0;
    while (at < text.length()) {
      int code = text.charAt(at++);
      if (code == MARK) {
        code = 0;
        for (int i = 0; i < Integer.BYTES; i++) {
          code |= text.charAt(at++) << (Byte.SIZE * i);
        }
      }
      codes.add(code);
    }
    return codes.build().toArray();
  }
}
