package org.jflang.flang1.dump;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jflang.shared.arena.RowCodec;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.options.Outputs;

/** Writes each table at once, so that it is seen even if a later pass fails. */
final class TextFormat implements TableFormat {
  private final Outputs outputs;

  TextFormat(Outputs outputs) {
    this.outputs = outputs;
  }

  @Override
  public void table(String pass, String unit, String table, List<RowSnapshot> rows) {
    StringBuilder text = heading(pass, unit, table);
    for (RowSnapshot row : rows) {
      text.append("%6d  %s".formatted(row.id(), row.fields(TextFormat::value)));
      text.append(
          row.place().line() > 0 && !row.text().isEmpty() ? " line=" + row.place().line() : "");
      text.append(row.text().isEmpty() ? "" : "  ! " + row.text()).append('\n');
    }
    outputs.print(text.append('\n').toString());
  }

  @Override
  public void statements(
      String pass, String unit, List<ProcedureListing.Line> lines, List<RowSnapshot> rows) {
    StringBuilder text = heading(pass, unit, "Std");
    text.append("   std    ast  line  label\n");
    for (ProcedureListing.Line line : lines) {
      text.append(
          "%6d %6d %5d  %-9s %s\n"
              .formatted(line.stmt(), line.node(), line.place().line(), line.label(), line.text()));
    }
    outputs.print(text.append('\n').toString());
  }

  @Override
  public void statistics(Map<String, Integer> sizes) {
    outputs.print("== stats\n" + sizes(sizes) + "\n");
  }

  @Override
  public void finish() {}

  static String sizes(Map<String, Integer> sizes) {
    StringBuilder text = new StringBuilder();
    sizes.forEach((table, rows) -> text.append("%-14s %8d rows\n".formatted(table, rows)));
    return text.toString();
  }

  static String value(RowSnapshot.Cell cell) {
    String words = String.join(",", cell.words());
    return cell.field().type() == Schema.Type.STRING ? RowCodec.escape(words) : words;
  }

  private static StringBuilder heading(String pass, String unit, String table) {
    String of = unit.isEmpty() ? "" : " of " + unit;
    return new StringBuilder("== " + table.toLowerCase(Locale.ROOT) + of + " after " + pass + "\n");
  }
}
