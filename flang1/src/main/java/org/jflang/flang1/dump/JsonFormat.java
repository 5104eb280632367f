package org.jflang.flang1.dump;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.text.ByteStrings;

/** Writes all the tables of a source file as one JSON document, on one line. */
final class JsonFormat implements TableFormat {
  private static final int VERSION = 1;

  private final Outputs outputs;
  private final JsonObject document = new JsonObject();
  private final JsonArray tables = new JsonArray();

  JsonFormat(String source, Outputs outputs) {
    this.outputs = outputs;
    document.addProperty("format", "jflang-dump");
    document.addProperty("version", VERSION);
    document.add("source", string(source));
    document.add("tables", tables);
  }

  @Override
  public void table(String pass, String unit, String table, List<RowSnapshot> rows) {
    JsonObject object = new JsonObject();
    object.addProperty("table", table.toLowerCase(Locale.ROOT));
    object.addProperty("after", pass);
    if (!unit.isEmpty()) {
      object.add("unit", string(unit));
    }
    object.add("rows", array(rows, JsonFormat::row));
    tables.add(object);
  }

  @Override
  public void statements(
      String pass, String unit, List<ProcedureListing.Line> lines, List<RowSnapshot> rows) {
    table(pass, unit, "Std", rows);
  }

  @Override
  public void statistics(Map<String, Integer> sizes) {
    JsonObject object = new JsonObject();
    sizes.forEach((table, rows) -> object.addProperty(table.toLowerCase(Locale.ROOT), rows));
    document.add("stats", object);
  }

  @Override
  public void finish() {
    outputs.print(ByteStrings.fromUnicode(document + "\n"));
  }

  private static JsonElement row(RowSnapshot row) {
    JsonObject object = new JsonObject();
    object.addProperty("id", row.id());
    if (!row.kind().isEmpty()) {
      object.addProperty("kind", row.kind());
    }
    if (row.place().line() > 0) {
      object.add("file", string(row.place().file()));
      object.addProperty("line", row.place().line());
    }
    if (!row.text().isEmpty()) {
      object.add("text", string(row.text()));
    }
    if (row.elements().isEmpty()) {
      object.add("fields", fields(row.cells()));
    } else {
      object.add("elements", array(row.elements(), JsonFormat::fields));
    }
    return object;
  }

  private static JsonElement fields(List<RowSnapshot.Cell> cells) {
    JsonObject object = new JsonObject();
    cells.forEach(cell -> object.add(cell.field().name(), value(cell)));
    return object;
  }

  private static JsonElement value(RowSnapshot.Cell cell) {
    List<String> words = cell.words();
    return switch (cell.field().type()) {
      case INT, LONG, POSITION, ID -> number(words.get(0));
      case BOOL -> new JsonPrimitive(Boolean.valueOf(words.get(0)));
      case STRING, ENUM -> string(words.get(0));
      case FLAGS -> array(words, JsonFormat::string);
      case ID_LIST -> array(words, JsonFormat::number);
    };
  }

  private static <T> JsonArray array(List<T> items, Function<T, JsonElement> element) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(element.apply(item)));
    return array;
  }

  private static JsonElement number(String digits) {
    return new JsonPrimitive(Long.valueOf(digits));
  }

  private static JsonElement string(String bytes) {
    return new JsonPrimitive(ByteStrings.toUnicode(bytes));
  }
}
