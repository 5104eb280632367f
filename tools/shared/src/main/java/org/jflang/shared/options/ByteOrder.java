package org.jflang.shared.options;

/** The byte order of unformatted files whose OPEN statement names none. */
public enum ByteOrder {
  NATIVE,
  SWAP,
  BIG_ENDIAN,
  LITTLE_ENDIAN
}
