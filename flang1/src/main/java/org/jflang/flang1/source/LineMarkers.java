package org.jflang.flang1.source;

import java.util.regex.Pattern;
import org.jflang.shared.ids.Position;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFiles;

/** The lines {@code # 12 "file"} and {@code #line 12 "file"}. */
final class LineMarkers {
  private static final Pattern MARKER =
      Pattern.compile("\\s*(?:line\\s+)?(\\d{1,9})(?:\\s*\"(.*)\"[\\s\\d]*|\\s*)", Pattern.DOTALL);

  private LineMarkers() {}

  /** Records the marker whose text follows a {@code #}; false if the text is not one. */
  static boolean apply(String text, @Position int position, SourceFiles files) {
    java.util.regex.Matcher marker = MARKER.matcher(text);
    if (!marker.matches()) {
      return false;
    }
    String name = marker.group(2);
    files.markNextLine(
        position,
        name == null ? files.locate(position).file() : Escapes.resolve(name),
        Integer.parseInt(marker.group(1)));
    return true;
  }

  /** The marker that puts the next line at a location. */
  static String format(Location location) {
    String name = location.file().replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n");
    return "# " + location.line() + " \"" + name + "\"";
  }
}
