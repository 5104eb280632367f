package org.jflang.suite.report;

import java.util.Arrays;

/** Fills templates of HTML and XML so that every value stays text. */
final class Markup {
  private final StringBuilder text = new StringBuilder();

  /** Adds a line; each {@code %s} of the template takes one value. */
  void line(String template, Object... values) {
    Object[] escaped = Arrays.stream(values).map(value -> escape(value.toString())).toArray();
    text.append(template.formatted(escaped)).append('\n');
  }

  /** In an attribute, XML would read a line break or a tab as a blank. */
  private static String escape(String value) {
    return value
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("\n", "&#10;")
        .replace("\t", "&#9;")
        .replaceAll("[\\p{Cc}\\uFFFE\\uFFFF]", "?");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
