package org.jflang.shared.arena;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.arena.Schema.Field;
import org.jflang.shared.arena.Schema.Form;
import org.jflang.shared.arena.Schema.Kind;

/**
 * A {@link RowCodec} line with all but its ids worked out. It never changes and belongs to no
 * compilation, so many can enter it into their tables.
 */
public final class ParsedRow {
  /** Finds the id that a {@link RowCodec.IdWriter} named. It may enter other rows to do so. */
  public interface IdReader {
    int id(Field field, String word);
  }

  /** Strings and ids keep their words; every other value is a number. */
  private record Setting(int element, Field field, long number, String[] words) {}

  private final Schema schema;
  private final Kind kind;
  private final int elements;
  private final Setting[] settings;

  /** Throws IllegalArgumentException if the line is damaged. */
  public ParsedRow(Schema schema, String line) {
    String[] tokens = line.split(" ", -1);
    this.schema = schema;
    kind =
        schema
            .kind(tokens[0])
            .orElseThrow(() -> new IllegalArgumentException("unknown kind '" + tokens[0] + "'"));
    boolean isList = schema.form() == Form.LIST;
    List<Setting> found = new ArrayList<>();
    int element = 0;
    for (int i = 1; i < tokens.length; i++) {
      String token = tokens[i];
      if (isList && token.equals(RowCodec.ELEMENT)) {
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
      found.add(setting(element, field, token.substring(equals + 1)));
    }
    elements = element;
    settings = found.toArray(new Setting[0]);
  }

  private static Setting setting(int element, Field field, String value) {
    if (field.type() == Schema.Type.STRING) {
      return new Setting(element, field, 0, new String[] {RowCodec.unescape(value)});
    }
    String[] words = value.split(",", -1);
    if (words.length > 1
        && field.type() != Schema.Type.FLAGS
        && field.type() != Schema.Type.ID_LIST) {
      throw new IllegalArgumentException("field " + field.name() + " takes one value");
    }
    return field.holdsIds()
        ? new Setting(element, field, 0, words)
        : new Setting(element, field, FieldValues.number(field, words), null);
  }

  /** Appends an empty row to a record table, so that rows which form a cycle can name it. */
  public static int reserve(Arena records) {
    return records.append(1);
  }

  /** Makes the row, once every id in it has been found. */
  public int enter(Arena table, IdReader reader) {
    int[][] ids = findIds(reader);
    int id = table.append(1 + elements);
    if (schema.form() != Form.RECORD) {
      table.setSlot(id, 0, schema.form() == Form.LIST ? elements : schema.kinds().indexOf(kind));
    }
    store(table, id, ids);
    return kind.shared() ? table.share(id) : id;
  }

  /** Fills a row that {@link #reserve} made. */
  public void fill(Arena records, int id, IdReader reader) {
    store(records, id, findIds(reader));
  }

  /** For each setting that holds ids, those ids. */
  private int[][] findIds(IdReader reader) {
    int[][] ids = new int[settings.length][];
    for (int i = 0; i < settings.length; i++) {
      Field field = settings[i].field;
      String[] words = settings[i].words;
      if (field.holdsIds()) {
        ids[i] = new int[words.length];
        for (int j = 0; j < words.length; j++) {
          ids[i][j] = words[j].equals(RowCodec.NONE) ? 0 : reader.id(field, words[j]);
        }
      }
    }
    return ids;
  }

  private void store(Arena table, int id, int[][] ids) {
    assert table.schema().name().equals(schema.name()) : "a row of " + schema.name();
    for (int i = 0; i < settings.length; i++) {
      Setting setting = settings[i];
      int row = id + setting.element;
      int slot = setting.field.slot();
      switch (setting.field.type()) {
        case INT, POSITION, BOOL, ENUM -> table.setSlot(row, slot, (int) setting.number);
        case LONG, FLAGS -> table.setLong(row, slot, setting.number);
        case STRING -> table.setString(row, slot, setting.words[0]);
        case ID -> table.setSlot(row, slot, ids[i][0]);
        case ID_LIST -> table.setList(row, slot, ids[i]);
      }
    }
  }
}
