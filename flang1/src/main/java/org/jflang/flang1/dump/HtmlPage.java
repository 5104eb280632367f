package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.flang1.dump.ProcedurePanes.Place;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Optimizations;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.text.ByteStrings;

/**
 * The page of {@code -fdump-html}. It holds the source as text and each unit's rows compressed, and
 * its script unpacks those of the unit that is shown. All that it holds is in byte strings.
 */
final class HtmlPage implements Dump {
  /** The comment with which the second stage starts the IR of a source line. */
  private static final Pattern IR_LINE = Pattern.compile("  ; line (\\d+) file (\\d+)");

  private final TableReader tables;
  private final Compilation comp;
  private final SourceFile file;
  private final Outputs outputs;
  private final Map<Integer, List<ProcedureListing.Line>> latest = new HashMap<>();

  /** By unit; NONE has the rows that belong to none. */
  private final Map<Integer, ProcedurePanes> units = new LinkedHashMap<>();

  private PageSource source;

  HtmlPage(TableReader tables, SourceFile file, Outputs outputs) {
    this.tables = tables;
    this.file = file;
    this.outputs = outputs;
    comp = tables.comp;
  }

  @Override
  public void after(String pass, @SymId int unit) {
    ProcedurePanes panes = panesOf(unit);
    List<ProcedureListing.Line> lines = ProcedureListing.of(comp, tables.unparser, unit);
    for (ProcedureListing.Line line : lines) {
      panes.selection.add(comp.std, line.stmt());
      panes.selection.add(comp.ast, line.node());
    }
    if (!lines.isEmpty()) {
      panes.addListing(
          pass,
          tables.unparser.name(unit),
          StatementDiff.between(latest.getOrDefault(unit, lines), lines));
    }
    latest.put(unit, lines);
  }

  /** The units are known once checking has ended, however it did. */
  private void start() {
    if (source != null) {
      return;
    }
    SymList written = new SymList();
    for (int unit : tables.allUnits()) {
      if (!comp.syms.has(unit, SymFact.REGION)) {
        written.add(unit);
      }
    }
    source = new PageSource(comp, written.toArray());
    for (int unit : written.toArray()) {
      if (tables.isWanted(unit)) {
        units.put(unit, new ProcedurePanes(source));
      }
    }
  }

  private ProcedurePanes panesOf(@SymId int procedure) {
    start();
    int unit =
        units.containsKey(procedure) ? procedure : source.unitAt(source.positionOf(procedure));
    return units.computeIfAbsent(unit, key -> new ProcedurePanes(source));
  }

  /** Null if the filter leaves the place out. */
  private ProcedurePanes panesAt(Location place) {
    return units.getOrDefault(source.unitAt(place), units.get(NONE));
  }

  @Override
  public void finish(IlmModule ilm, String ir) {
    start();
    if (comp.options.dumps().procedures().isEmpty()) {
      units.putIfAbsent(NONE, new ProcedurePanes(source));
    }
    addApplications();
    selectRows(ilm);
    for (Arena table : comp.tables.all()) {
      if (table != comp.syn) {
        addTable(table, Place.TABLE, id -> tables.row(table, id));
      }
    }
    if (ilm != null) {
      for (Arena table : ilm.tables().all()) {
        Place place = table == ilm.ops() ? Place.STAGE : Place.TABLE;
        addTable(table, place, id -> TableReader.ilmRow(ilm, table, id));
      }
      addIr(ilm, ir);
    }
    DumpFiles files = new DumpFiles(comp, file, outputs);
    files.write(files.here(".html"), page());
  }

  /** Each is numbered as {@code -fopt-limit} counts it. */
  private void addApplications() {
    int number = 0;
    for (Optimizations.Application applied : comp.optimizations.applications()) {
      Location place = comp.files.locate(applied.position());
      ProcedurePanes panes = panesAt(place);
      number++;
      if (panes != null) {
        String row = panes.rows.application(number, applied.optimization(), place);
        panes.addRow("optimisations", Place.TABLE, row);
      }
    }
  }

  @SuppressWarnings("subtyping")
  private void selectRows(IlmModule ilm) {
    for (int procedure : latest.keySet()) {
      tables.select(procedure, panesOf(procedure).selection);
    }
    if (ilm == null) {
      return;
    }
    for (int global : ilm.globals().rows()) {
      if (ilm.globals().is(global, IlmGlobalKind.PROCEDURE)) {
        int[] body = ilm.body(global);
        Arrays.stream(body)
            .mapToObj(op -> TableReader.place(ilm, op))
            .filter(place -> place.line() > 0)
            .findFirst()
            .map(this::panesAt)
            .ifPresent(
                panes -> {
                  panes.selection.add(ilm.globals(), global);
                  panes.selection.add(ilm.ops(), body);
                });
      }
    }
  }

  /** What no unit leads to goes with NONE, so that every link has its target. */
  private void addTable(Arena table, Place place, IntFunction<RowSnapshot> rows) {
    String name = table.schema().name();
    BitSet shown = new BitSet();
    units.forEach(
        (unit, panes) -> {
          int[] ids =
              unit == NONE
                  ? Arrays.stream(table.allIds()).filter(id -> !shown.get(id)).toArray()
                  : panes.selection.ids(table);
          for (int id : ids) {
            shown.set(id);
            panes.addRow(name, place, panes.rows.ofTable(name, rows.apply(id)));
          }
        });
  }

  /** A function goes with the unit of its first line. */
  @SuppressWarnings("subtyping")
  private void addIr(IlmModule ilm, String ir) {
    List<String> waiting = new ArrayList<>();
    Location first = Location.NONE;
    Location place = Location.NONE;
    for (String line : ir.lines().toList()) {
      Matcher marker = IR_LINE.matcher(line);
      if (marker.matches()) {
        int fileId = Integer.parseInt(marker.group(2));
        String name = fileId == NONE ? ilm.sourceName() : ilm.files().name(fileId);
        place = new Location(name, Integer.parseInt(marker.group(1)), 1);
        first = first.line() > 0 ? first : place;
        continue;
      }
      waiting.add(line);
      boolean ends = line.equals("}");
      if (first.line() == 0 && waiting.get(0).startsWith("define ") && !ends) {
        continue;
      }
      ProcedurePanes panes = panesAt(first);
      for (int i = 0; panes != null && i < waiting.size(); i++) {
        boolean isPlaced = !ends && i == waiting.size() - 1;
        panes.addRow(
            "IR", Place.STAGE, panes.rows.plain(waiting.get(i), isPlaced ? place : Location.NONE));
      }
      waiting.clear();
      first = ends ? Location.NONE : first;
      place = ends ? Location.NONE : place;
    }
  }

  @SuppressWarnings("subtyping")
  private String page() {
    PagePacker packer = new PagePacker();
    StringBuilder data = new StringBuilder();
    units.forEach(
        (unit, panes) ->
            data.append(
                "<script type=\"text/plain\" data-unit=\"%d\" data-name=\"%s\" data-depth=\"%d\"%s>%s</script>\n"
                    .formatted(
                        unit,
                        PageRows.escape(unit == NONE ? "(other rows)" : tables.unparser.name(unit)),
                        depth(unit),
                        panes.hasStatements() ? " data-has-code" : "",
                        PagePacker.compressed(panes.pack(packer)))));
    return resource("page.html")
        .formatted(
            PageRows.escape(file.name()),
            resource("page.css"),
            source.text(),
            PagePacker.compressed(packer.dictionary()),
            data,
            resource("page.js"));
  }

  /** How many of the units that are shown hold this one. */
  private int depth(@SymId int unit) {
    int host = unit == NONE ? NONE : comp.syms.owner(unit);
    return host != NONE && units.containsKey(host) ? 1 + depth(host) : 0;
  }

  private static String resource(String name) {
    try (InputStream stream = HtmlPage.class.getResourceAsStream(name)) {
      return ByteStrings.of(stream.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
