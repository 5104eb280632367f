package org.jflang.flang1.source;

import org.jflang.shared.ids.Position;
import org.jflang.shared.options.SourceForm;
import org.jflang.shared.text.ByteStrings;

/**
 * One logical statement: continuation lines joined; label, comments and sentinel removed; cut at
 * semicolons. Immutable and never empty.
 *
 * <p>Letters are in lower case. In fixed form there are no blanks; in free form each run of blanks
 * is one space, and there is none at either end. A character or Hollerith constant is one character
 * of the text, {@link #STRING} or {@link #HOLLERITH}, so that scanning ahead never meets its
 * content: {@code Z'1F'} is {@code z'}, and {@code 4HABCD} is the marker alone.
 */
public final class Statement {
  /** What a statement's first line starts with. */
  public enum Kind {
    /** Fortran, including conditional compilation lines. */
    ORDINARY,
    /** {@code !$omp}; a comment unless OpenMP is on. */
    OPENMP,
    /** {@code !dir$} and the other prefixes of compiler directives. */
    DIRECTIVE
  }

  /** Stands for a whole character constant, whichever its delimiter. */
  public static final char STRING = '\'';

  /** Stands for a whole Hollerith constant or H edit descriptor, with its count. */
  public static final char HOLLERITH = '"';

  /** Follows the last character. */
  public static final char END = 0;

  /** A constant: its value, and its spelling as a format needs it. */
  record Literal(int index, char delimiter, String value) {}

  private final Kind kind;
  private final SourceForm form;
  private final int label;
  private final @Position int labelPosition;
  private final byte[] text;
  private final @Position int[] positions;
  private final Literal[] literals;
  private final boolean broken;

  Statement(
      Kind kind,
      SourceForm form,
      int label,
      @Position int labelPosition,
      byte[] text,
      @Position int[] positions,
      Literal[] literals,
      boolean broken) {
    this.kind = kind;
    this.form = form;
    this.label = label;
    this.labelPosition = labelPosition;
    this.text = text;
    this.positions = positions;
    this.literals = literals;
    this.broken = broken;
  }

  public Kind kind() {
    return kind;
  }

  public SourceForm form() {
    return form;
  }

  /** The label's value, or 0 if there is none. */
  public int label() {
    return label;
  }

  public @Position int labelPosition() {
    return labelPosition;
  }

  /** Whether the reader has reported an error in this statement, so that the parser need not. */
  public boolean isBroken() {
    return broken;
  }

  public int length() {
    return text.length - 1;
  }

  /** The characters and then one {@link #END}, which the caller must not change. */
  public byte[] text() {
    return text;
  }

  /** A character from 1 to 255, or {@link #END} at any index past the last. */
  public int charAt(int index) {
    return index < text.length ? text[index] & 0xFF : END;
  }

  /** Where a character stands; past the last one, the place just after the statement. */
  public @Position int position(int index) {
    return positions[Math.min(index, length())];
  }

  /** Part of the text, with constants still as their markers. */
  public String substring(int from, int to) {
    return ByteStrings.of(text, from, to - from);
  }

  /** The value of the constant at an index, with doubled delimiters and escapes resolved. */
  public String literal(int index) {
    return literalAt(index).value();
  }

  /** Part of the text with its constants spelt out, as a FORMAT statement or a message needs it. */
  public String spelling(int from, int to) {
    StringBuilder spelling = new StringBuilder();
    for (int index = from; index < to; index++) {
      int c = charAt(index);
      if (c == STRING) {
        Literal literal = literalAt(index);
        String delimiter = String.valueOf(literal.delimiter());
        if (index > from && charAt(index - 1) == STRING) {
          spelling.append(' ');
        }
        spelling.append(delimiter);
        spelling.append(literal.value().replace(delimiter, delimiter + delimiter));
        spelling.append(delimiter);
      } else if (c == HOLLERITH) {
        String value = literal(index);
        spelling.append(value.length()).append('h').append(value);
      } else {
        spelling.append((char) c);
      }
    }
    return spelling.toString();
  }

  @Override
  public String toString() {
    return (label == 0 ? "" : label + " ") + spelling(0, length());
  }

  private Literal literalAt(int index) {
    int low = 0;
    int high = literals.length - 1;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (literals[middle].index() < index) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    assert literals[low].index() == index : "no constant at " + index;
    return literals[low];
  }
}
