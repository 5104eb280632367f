package org.jflang.shared.source;

/**
 * A place in the source as the user knows it, after line markers.
 *
 * @param file the file's name, as a byte string
 * @param line counted from 1
 * @param column in bytes, counted from 1
 */
public record Location(String file, int line, int column) {
  /** The location of no position. */
  public static final Location NONE = new Location("", 0, 0);
}
