package org.jflang.shared.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Conversions for byte strings: Java strings with one {@code char} per byte. Source text is never
 * decoded, so all text inside the compiler has this form.
 */
public final class ByteStrings {
  private ByteStrings() {}

  /** The UTF-8 bytes of ordinary text, such as a path or a command-line word. */
  public static String fromUnicode(String text) {
    return of(text.getBytes(UTF_8));
  }

  /** Ordinary text from a byte string that holds UTF-8. */
  public static String toUnicode(String byteString) {
    return new String(bytes(byteString), UTF_8);
  }

  public static String of(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  public static String of(byte[] bytes, int offset, int length) {
    return new String(bytes, offset, length, ISO_8859_1);
  }

  public static byte[] bytes(String byteString) {
    return byteString.getBytes(ISO_8859_1);
  }
}
