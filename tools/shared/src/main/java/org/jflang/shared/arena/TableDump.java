package org.jflang.shared.arena;

/** Any table as text, a row on each line, with every field that is not at its default. */
public final class TableDump {
  private TableDump() {}

  public static String of(Arena table) {
    StringBuilder text = new StringBuilder();
    for (int id : table.allIds()) {
      text.append(id).append(' ').append(RowCodec.encode(table, id)).append('\n');
    }
    return text.toString();
  }
}
