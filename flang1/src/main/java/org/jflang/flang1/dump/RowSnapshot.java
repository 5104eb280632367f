package org.jflang.flang1.dump;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.FieldValues;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.arena.SideTable;
import org.jflang.shared.source.Location;

/**
 * A row of any table, with the fields of its side tables, as it was at one moment.
 *
 * @param kind empty unless the table has several kinds
 * @param elements for a list, the fields of each element
 * @param text what the row means, as Fortran; it may be empty
 * @param place the source line that it comes from, or {@link Location#NONE}
 */
record RowSnapshot(
    int id, String kind, List<Cell> cells, List<List<Cell>> elements, String text, Location place) {

  /** A field that is not at its default, with one word for each flag or id that it holds. */
  record Cell(Schema.Field field, List<String> words) {}

  static RowSnapshot of(Arena table, int id, String text, Location place) {
    Schema.Kind kind = table.layoutOf(id);
    Schema.Form form = table.schema().form();
    List<List<Cell>> elements = new ArrayList<>();
    for (int element = 1; element <= table.elementCount(id); element++) {
      elements.add(cells(table, id + element, kind));
    }
    List<Cell> cells = form == Schema.Form.LIST ? new ArrayList<>() : cells(table, id, kind);
    for (SideTable side : table.tables().sidesOf(table)) {
      cells.addAll(cells(side, side.rowOf(id), side.layoutOf(side.rowOf(id))));
    }
    return new RowSnapshot(
        id, form == Schema.Form.NODES ? kind.name() : "", cells, elements, text, place);
  }

  /** The kind and the fields on one line, each value spelt by a function. */
  String fields(Function<Cell, String> value) {
    StringBuilder line = new StringBuilder(kind);
    append(cells, value, line);
    elements.forEach(element -> append(element, value, line.append(" |")));
    return line.toString().strip();
  }

  private static void append(List<Cell> cells, Function<Cell, String> value, StringBuilder line) {
    for (Cell cell : cells) {
      line.append(' ').append(cell.field().name()).append('=').append(value.apply(cell));
    }
  }

  private static List<Cell> cells(Arena table, int row, Schema.Kind kind) {
    List<Cell> cells = new ArrayList<>();
    for (Schema.Field field : kind.fields()) {
      if (field.type() != Schema.Type.POSITION && !FieldValues.isDefault(table, row, field)) {
        cells.add(new Cell(field, FieldValues.get(table, row, field, Integer::toString)));
      }
    }
    return cells;
  }
}
