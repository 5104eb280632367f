package org.jflang.flang1.dump;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the page shows of one unit, with the regions and the copies that were made of it. */
final class ProcedurePanes {
  /** Where a pane lies, and whether it starts folded. */
  enum Place {
    STAGE,
    UNCHANGED_STAGE,
    TABLE
  }

  private static final class Pane {
    final Place place;
    final StringBuilder html = new StringBuilder();

    Pane(Place place) {
      this.place = place;
    }
  }

  /** The statements of one procedure after a pass. */
  private record Listing(String name, List<StatementDiff.Entry> entries) {}

  final PageRows rows;
  final ReachableRows selection = new ReachableRows();
  private final Map<String, List<Listing>> passes = new LinkedHashMap<>();
  private final Map<String, Pane> panes = new LinkedHashMap<>();

  ProcedurePanes(PageSource source) {
    rows = new PageRows(source);
  }

  void addListing(String pass, String name, List<StatementDiff.Entry> entries) {
    passes.computeIfAbsent(pass, key -> new ArrayList<>()).add(new Listing(name, entries));
  }

  void addRow(String title, Place place, String html) {
    panes.computeIfAbsent(title, key -> new Pane(place)).html.append(html);
  }

  boolean hasStatements() {
    return !passes.isEmpty();
  }

  /**
   * A line with the keys of its source lines; a line for each pane, with its place, title and size;
   * a NUL; and the panes' packed rows.
   */
  String pack(PagePacker packer) {
    Map<String, Pane> all = new LinkedHashMap<>();
    Map<String, Integer> earlier = Map.of();
    for (Map.Entry<String, List<Listing>> pass : passes.entrySet()) {
      Map<String, Integer> kept = new HashMap<>();
      all.put(pass.getKey(), passPane(pass.getValue(), earlier, kept));
      earlier = kept;
    }
    all.putAll(panes);
    StringBuilder head = new StringBuilder(rows.lines());
    StringBuilder data = new StringBuilder();
    all.forEach(
        (title, pane) -> {
          String packed = packer.pack(pane.html);
          head.append("\n" + Unparser.lower(pane.place) + ";" + title + ";" + packed.length());
          data.append(packed);
        });
    return head + "\0" + data;
  }

  /**
   * A row that the pass before has too is written as {@code =N}, its place among the rows that were
   * not removed there. {@code kept} gets those places for the next pass.
   */
  private Pane passPane(
      List<Listing> listings, Map<String, Integer> earlier, Map<String, Integer> kept) {
    boolean changes =
        listings.stream()
            .flatMap(listing -> listing.entries().stream())
            .anyMatch(entry -> entry.change() != StatementDiff.Change.KEPT);
    Pane pane = new Pane(changes || earlier.isEmpty() ? Place.STAGE : Place.UNCHANGED_STAGE);
    int place = 0;
    for (Listing listing : listings) {
      pane.html.append(PageRows.heading(listing.name()));
      place++;
      for (StatementDiff.Entry entry : listing.entries()) {
        String html = rows.statement(entry.line(), entry.change());
        pane.html.append(earlier.containsKey(html) ? "=" + earlier.get(html) + "\n" : html);
        if (entry.change() != StatementDiff.Change.REMOVED) {
          kept.put(rows.statement(entry.line(), StatementDiff.Change.KEPT), place++);
        }
      }
    }
    return pane;
  }
}
