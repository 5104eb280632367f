package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFile;
import org.jflang.shared.source.SourceFiles;

/** The source lines of the page. Each has a key, by which the script finds its rows, and a unit. */
final class PageSource {
  static final int NO_LINE = -1;

  private record Line(Location place, String text, @SymId int unit) {}

  private final Compilation comp;
  private final List<Line> lines = new ArrayList<>();
  private final Map<Location, Integer> keys = new HashMap<>();

  /** A line belongs to the last unit that starts before it in its file, or else to the first. */
  PageSource(Compilation comp, @SymId int[] units) {
    this.comp = comp;
    Map<Location, SymList> starts = new HashMap<>();
    for (int unit : units) {
      starts.computeIfAbsent(lineOf(positionOf(unit)), line -> new SymList()).add(unit);
    }
    Set<String> seen = new HashSet<>();
    for (SourceFile file : comp.files.files()) {
      if (file.content().length == 0 || !seen.add(file.name())) {
        continue;
      }
      int unit = lines.isEmpty() && units.length > 0 ? units[0] : NONE;
      for (int index = 0; index < file.lineCount(); index++) {
        Location place =
            lineOf(comp.files.locate(SourceFiles.advance(file.start(), file.lineStart(index))));
        unit = starts.containsKey(place) ? starts.get(place).get(0) : unit;
        keys.putIfAbsent(place, lines.size());
        lines.add(new Line(place, file.lineText(index), unit));
      }
    }
  }

  Location positionOf(@SymId int unit) {
    return comp.files.locate(comp.syms.position(unit));
  }

  int key(Location place) {
    return keys.getOrDefault(lineOf(place), NO_LINE);
  }

  @SymId
  int unitAt(Location place) {
    return key(place) == NO_LINE ? NONE : lines.get(key(place)).unit();
  }

  /** Each line after its unit and its number, and each file's name before its lines. */
  String text() {
    StringBuilder text = new StringBuilder();
    String file = null;
    for (Line line : lines) {
      if (!line.place().file().equals(file)) {
        file = line.place().file();
        text.append("file ").append(PageRows.escape(file)).append('\n');
      }
      text.append(line.unit()).append(' ').append(line.place().line()).append(' ');
      text.append(PageRows.escape(line.text())).append('\n');
    }
    return text.toString();
  }

  private static Location lineOf(Location place) {
    return new Location(place.file(), place.line(), 1);
  }
}
