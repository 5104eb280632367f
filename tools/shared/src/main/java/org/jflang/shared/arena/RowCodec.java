package org.jflang.shared.arena;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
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

  /** Finds the id that an {@link IdWriter} named. It may decode other rows to do so. */
  public interface IdReader {
    int id(Field field, String word);
  }

  private static final String ELEMENT = "|";
  private static final String NONE = "0";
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
    return decode(table, line, (field, word) -> Integer.parseInt(word));
  }

  /** Makes the row that a line describes, once every id in it has been found. */
  public static int decode(Arena table, String line, IdReader ids) {
    String[] tokens = line.split(" ", -1);
    Kind kind = kindNamed(table, tokens[0]);
    List<Setting> settings = parse(table, kind, tokens, ids);
    int elements = Collections.frequency(Arrays.asList(tokens), ELEMENT);
    int id = table.append(1 + elements);
    if (table.schema().form() != Form.RECORD) {
      boolean isList = table.schema().form() == Form.LIST;
      table.setSlot(id, 0, isList ? elements : table.schema().kinds().indexOf(kind));
    }
    settings.forEach(setting -> setting.store(table, id));
    return kind.shared() ? table.share(id) : id;
  }

  /** Appends an empty row to a record table, so that rows which form a cycle can name it. */
  public static int reserve(Arena records) {
    return records.append(1);
  }

  /** Fills a row that {@link #reserve} made. */
  public static void decodeInto(Arena records, int id, String line, IdReader ids) {
    String[] tokens = line.split(" ", -1);
    parse(records, kindNamed(records, tokens[0]), tokens, ids)
        .forEach(setting -> setting.store(records, id));
  }

  private record Setting(int element, Field field, List<String> words) {
    void store(Arena table, int id) {
      FieldValues.set(table, id + element, field, words, Integer::parseInt);
    }
  }

  private static List<Setting> parse(Arena table, Kind kind, String[] tokens, IdReader ids) {
    boolean isList = table.schema().form() == Form.LIST;
    List<Setting> settings = new ArrayList<>();
    int element = 0;
    for (int i = 1; i < tokens.length; i++) {
      String token = tokens[i];
      if (isList && token.equals(ELEMENT)) {
        element++;
        continue;
      }
      int equals = token.indexOf('=');
      if (equals < 0 || (isList && element == 0)) {
        throw new IllegalArgumentException("'" + token + "' is not a field of " + kind.name());
      }
      String name = token.substring(0, equals);
      Field field =
          kind.field(name)
              .orElseThrow(() -> new IllegalArgumentException(kind.name() + " has no " + name));
      settings.add(new Setting(element, field, words(field, token.substring(equals + 1), ids)));
    }
    return settings;
  }

  private static List<String> words(Field field, String value, IdReader ids) {
    if (field.type() == Schema.Type.STRING) {
      return List.of(unescape(value));
    }
    String[] words = value.split(",", -1);
    for (int i = 0; field.holdsIds() && i < words.length; i++) {
      if (!words[i].equals(NONE)) {
        words[i] = Integer.toString(ids.id(field, words[i]));
      }
    }
    return Arrays.asList(words);
  }

  private static Kind kindNamed(Arena table, String name) {
    return table
        .schema()
        .kind(name)
        .orElseThrow(() -> new IllegalArgumentException("unknown kind '" + name + "'"));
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
