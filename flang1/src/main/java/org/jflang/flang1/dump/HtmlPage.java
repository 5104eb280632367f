package org.jflang.flang1.dump;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Optimizations;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** The page of {@code -fdump-html}. All that it holds is in byte strings. */
final class HtmlPage implements Dump {
  /** The comment with which the second stage starts the IR of a source line. */
  private static final Pattern IR_LINE = Pattern.compile("  ; line (\\d+) file (\\d+)");

  private final TableReader tables;
  private final Compilation comp;
  private final SourceFile source;
  private final Outputs outputs;
  private final Map<String, StringBuilder> passes = new LinkedHashMap<>();
  private final Map<Integer, List<ProcedureListing.Line>> latest = new HashMap<>();

  /** A number for each line of each file, by which the script finds its rows. */
  private final Map<Location, Integer> lineKeys = new HashMap<>();

  HtmlPage(TableReader tables, SourceFile source, Outputs outputs) {
    this.tables = tables;
    this.source = source;
    this.outputs = outputs;
    comp = tables.comp;
  }

  @Override
  public void after(String pass, @SymId int unit) {
    List<ProcedureListing.Line> lines = ProcedureListing.of(comp, tables.unparser, unit);
    if (lines.isEmpty()) {
      return;
    }
    StringBuilder html = passes.computeIfAbsent(pass, key -> new StringBuilder());
    html.append("<h3>").append(escape(tables.unparser.name(unit))).append("</h3>\n");
    for (StatementDiff.Entry entry :
        StatementDiff.between(latest.getOrDefault(unit, lines), lines)) {
      ProcedureListing.Line line = entry.line();
      String label = line.label().isEmpty() ? "" : "<b>" + escape(line.label()) + "</b>";
      String ids = link("Std", line.stmt(), "index") + link("Ast", line.node(), "index part");
      html.append(
          row("", Unparser.lower(entry.change()), line.place(), ids + label + escape(line.text())));
    }
    latest.put(unit, lines);
  }

  @Override
  public void finish(IlmModule ilm, String ir) {
    StringBuilder stages = new StringBuilder(titled("source", sourceLines()));
    passes.forEach((pass, html) -> stages.append(titled(pass, html)));
    StringBuilder rows = new StringBuilder(titled("optimisations", applications()));
    for (Arena table : comp.tables.all()) {
      if (table != comp.syn) {
        rows.append(pane(table, id -> tables.row(table, id)));
      }
    }
    if (ilm != null) {
      for (Arena table : ilm.tables().all()) {
        (table == ilm.ops() ? stages : rows)
            .append(pane(table, id -> TableReader.ilmRow(ilm, table, id)));
      }
      stages.append(titled("IR", irLines(ilm, ir)));
    }
    String page =
        """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta name="generator" content="JFlang">
        <title>%1$s</title>
        <style>
        %2$s</style>
        <header><h1>%1$s</h1><span id="status" role="status"></span>
        <button id="clear">Show all rows</button><span class="key"><span class="added">added</span>
        <span class="changed">changed</span> <span class="removed">removed</span></span></header>
        <main><div id="stages">%3$s</div><div id="tables">%4$s</div></main>
        <script>
        %5$s</script>
        </html>
        """
            .formatted(
                escape(source.name()), resource("page.css"), stages, rows, resource("page.js"));
    DumpFiles files = new DumpFiles(comp, source, outputs);
    files.write(files.here(".html"), page);
  }

  private CharSequence sourceLines() {
    StringBuilder html = new StringBuilder();
    Set<String> shown = new HashSet<>();
    for (SourceFile file : comp.files.files()) {
      if (file.content().length == 0 || !shown.add(file.name())) {
        continue;
      }
      html.append("<h3>").append(escape(file.name())).append("</h3>\n");
      for (int index = 0; index < file.lineCount(); index++) {
        Location place =
            comp.files.locate(SourceFiles.advance(file.start(), file.lineStart(index)));
        String number = "<button class=\"index\">" + place.line() + "</button>";
        html.append(row("", "", place, number + escape(file.lineText(index))));
      }
    }
    return html;
  }

  /** Each is numbered as {@code -fopt-limit} counts it. */
  private CharSequence applications() {
    StringBuilder html = new StringBuilder();
    int number = 0;
    for (Optimizations.Application applied : comp.optimizations.applications()) {
      Optimization optimization = applied.optimization();
      String text =
          "<span class=\"index\">%d</span><b>%s</b>  %s"
              .formatted(++number, optimization.flagName(), escape(optimization.description()));
      html.append(row("", "", comp.files.locate(applied.position()), text));
    }
    return html;
  }

  /** A whole table, so that every link has its target. */
  private String pane(Arena arena, IntFunction<RowSnapshot> rows) {
    String table = arena.schema().name();
    StringBuilder html = new StringBuilder();
    for (int id : arena.allIds()) {
      RowSnapshot row = rows.apply(id);
      String text = row.text().isEmpty() ? "" : "<b>" + escape(row.text()) + "</b>  ";
      String fields = row.fields(cell -> value(table, cell));
      html.append(
          row(
              table + "-" + row.id(),
              "",
              row.place(),
              link(table, row.id(), "index") + text + fields));
    }
    return titled(table, html);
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

  @SuppressWarnings("subtyping")
  private CharSequence irLines(IlmModule ilm, String ir) {
    StringBuilder html = new StringBuilder();
    Location place = Location.NONE;
    for (String line : ir.lines().toList()) {
      Matcher marker = IR_LINE.matcher(line);
      if (marker.matches()) {
        int file = Integer.parseInt(marker.group(2));
        String name = file == Ids.NONE ? ilm.sourceName() : ilm.files().name(file);
        place = new Location(name, Integer.parseInt(marker.group(1)), 1);
      } else {
        place = line.equals("}") ? Location.NONE : place;
        html.append(row("", "", place, escape(line)));
      }
    }
    return html;
  }

  private String row(String id, String style, Location place, String html) {
    StringBuilder tag = new StringBuilder("<div");
    tag.append(id.isEmpty() ? "" : " id=\"" + id + "\"");
    tag.append(style.isEmpty() ? "" : " class=\"" + style + "\"");
    if (place.line() > 0) {
      Location line = new Location(place.file(), place.line(), 1);
      tag.append(" data-line=\"")
          .append(lineKeys.computeIfAbsent(line, key -> lineKeys.size()))
          .append('"');
    }
    return tag + ">" + html + "</div>\n";
  }

  private static String titled(String title, CharSequence rows) {
    return rows.length() == 0
        ? ""
        : "<section data-pane=\"%1$s\"><h2><button>%1$s</button></h2><div class=\"rows\">\n%2$s</div></section>\n"
            .formatted(title, rows);
  }

  /** A link of the class {@code part} leads to something that its row is made of. */
  private static String link(String table, int id, String style) {
    return "<a class=\"%s\" href=\"#%s-%d\" title=\"%2$s\">%3$d</a>".formatted(style, table, id);
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private static String resource(String name) {
    try (InputStream stream = HtmlPage.class.getResourceAsStream(name)) {
      return ByteStrings.of(stream.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
