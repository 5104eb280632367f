package org.jflang.flang1.dump;

import java.util.BitSet;
import java.util.stream.Collectors;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.source.Location;

/** Writes rows of the page as HTML, each on one line, and notes the source lines that they name. */
final class PageRows {
  private final PageSource source;
  private final BitSet lines = new BitSet();

  PageRows(PageSource source) {
    this.source = source;
  }

  /** The keys of those lines, between commas. */
  String lines() {
    return lines.stream().mapToObj(Integer::toString).collect(Collectors.joining(","));
  }

  static String heading(String text) {
    return "<h3>" + escape(text) + "</h3>\n";
  }

  String statement(ProcedureListing.Line line, StatementDiff.Change change) {
    String label = line.label().isEmpty() ? "" : "<b>" + escape(line.label()) + "</b>";
    String ids = link("Std", line.stmt(), "index") + link("Ast", line.node(), "index part");
    String style = change == StatementDiff.Change.KEPT ? "" : Unparser.lower(change);
    return row(style, line.place(), ids + label + escape(line.text()));
  }

  String ofTable(String table, RowSnapshot row) {
    String text = row.text().isEmpty() ? "" : "<b>" + escape(row.text()) + "</b>  ";
    String fields = row.fields(cell -> value(table, cell));
    return row("", row.place(), link(table, row.id(), "index") + text + fields);
  }

  String application(int number, Optimization optimization, Location place) {
    return row(
        "",
        place,
        "<span class=\"index\">%d</span><b>%s</b>  %s"
            .formatted(number, optimization.flagName(), escape(optimization.description())));
  }

  String plain(String text, Location place) {
    return row("", place, escape(text));
  }

  private String row(String style, Location place, String html) {
    int key = source.key(place);
    if (key != PageSource.NO_LINE) {
      lines.set(key);
    }
    return "<div"
        + (style.isEmpty() ? "" : " class=\"" + style + "\"")
        + (key == PageSource.NO_LINE ? "" : " data-line=\"" + key + "\"")
        + ">"
        + html
        + "</div>\n";
  }

  private static String value(String table, RowSnapshot.Cell cell) {
    if (!cell.field().holdsIds()) {
      return escape(TextFormat.value(cell));
    }
    String style = ReachableRows.leadsOutward(table, cell.field()) ? "" : "part";
    return cell.words().stream()
        .map(id -> id.equals("0") ? id : link(cell.field().table(), Integer.parseInt(id), style))
        .collect(Collectors.joining(","));
  }

  /** A link of the class {@code part} leads to something that its row is made of. */
  private static String link(String table, int id, String style) {
    return "<a class=\"" + style + "\" title=\"" + table + "\">" + id + "</a>";
  }

  /** A control character becomes a reference, since some of them part the page's data. */
  static String escape(String text) {
    StringBuilder html = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '&' -> html.append("&amp;");
        case '<' -> html.append("&lt;");
        case '>' -> html.append("&gt;");
        case '"' -> html.append("&quot;");
        default -> html.append(c < ' ' && c != '\t' ? "&#" + (int) c + ";" : c);
      }
    }
    return html.toString();
  }
}
