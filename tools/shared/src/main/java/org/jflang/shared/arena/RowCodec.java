package org.jflang.shared.arena;

import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;
import org.jflang.shared.arena.Schema.Field;
import org.jflang.shared.arena.Schema.Form;
import org.jflang.shared.arena.Schema.Kind;

/**
 * One row as one line of ASCII: {@code KIND field=word,word ...}. A list's elements each start with
 * {@code |}. Fields go by name and defaults are left out, so stored rows outlive changes to a spec.
 * In strings, a byte that is not a plain printable character is written {@code %XX}.
 */
public final class RowCodec {
  /** Names the ids that a row holds. It is not asked about NONE, which is written 0. */
  public interface IdWriter {
    String word(Field field, int id);
  }

  static final String ELEMENT = "|";
  static final String NONE = "0";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private RowCodec() {}

  /** The row with ids as plain numbers. */
  public static String encode(Arena table, int id) {
    return encode(table, id, field -> true, (field, other) -> Integer.toString(other));
  }

  public static String encode(Arena table, int id, Predicate<Field> wanted, IdWriter ids) {
    Kind kind = table.layoutOf(id);
    StringBuilder line = new StringBuilder(kind.name());
    if (table.schema().form() != Form.LIST) {
      appendFields(table, id, kind, wanted, ids, line);
    }
    for (int element = 1; element <= table.elementCount(id); element++) {
      appendFields(table, id + element, kind, wanted, ids, line.append(' ').append(ELEMENT));
    }
    return line.toString();
  }

  private static void appendFields(
      Arena table, int row, Kind kind, Predicate<Field> wanted, IdWriter ids, StringBuilder line) {
    for (Field field : kind.fields()) {
      if (wanted.test(field) && !FieldValues.isDefault(table, row, field)) {
        List<String> words =
            FieldValues.get(table, row, field, id -> id == 0 ? NONE : ids.word(field, id));
        String value = String.join(",", words);
        line.append(' ').append(field.name()).append('=');
        line.append(field.type() == Schema.Type.STRING ? escape(value) : value);
      }
    }
  }

  /**
   * Makes the row that a line describes, with ids as plain numbers. Rows that are decoded in their
   * original order get their original ids.
   *
   * @throws IllegalArgumentException if the line is damaged
   */
  public static int decode(Arena table, String line) {
    return new ParsedRow(table.schema(), line)
        .enter(table, (field, word) -> Integer.parseInt(word));
  }

  /** A byte string as one word. */
  public static String escape(String text) {
    StringBuilder word = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > ' ' && c < 0x7f && c != '%' && c != ',') {
        word.append(c);
      } else {
        HEX.toHexDigits(word.append('%'), (byte) c);
      }
    }
    return word.toString();
  }

  public static String unescape(String word) {
    StringBuilder text = new StringBuilder(word.length());
    int at = 0;
    while (at < word.length()) {
      if (word.charAt(at) != '%') {
        text.append(word.charAt(at++));
      } else if (at + 3 <= word.length()) {
        text.append((char) HexFormat.fromHexDigits(word, at + 1, at + 3));
        at += 3;
      } else {
        throw new IllegalArgumentException("a string ends inside an escape");
      }
    }
    return text.toString();
  }
}
