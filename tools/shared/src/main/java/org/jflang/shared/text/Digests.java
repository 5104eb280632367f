package org.jflang.shared.text;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hash that files and link names state: the first 128 bits of SHA-256, in hexadecimal. */
public final class Digests {
  public static final int LENGTH = 32;

  private Digests() {}

  /** That of a byte string. */
  public static String of(String text) {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(ByteStrings.bytes(text));
      return HexFormat.of().formatHex(hash, 0, LENGTH / 2);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java platform has SHA-256", e);
    }
  }
}
