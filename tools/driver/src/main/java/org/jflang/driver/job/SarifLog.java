package org.jflang.driver.job;

import static org.jflang.shared.ids.Ids.NONE;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jflang.driver.flags.MessageSettings;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.source.Location;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** One source file's messages in SARIF 2.1.0, for editors and CI. */
final class SarifLog {
  private final Gson gson = new GsonBuilder().disableHtmlEscaping().create();
  private final MessageSettings settings;
  private final SourceFiles files;
  private final List<Map<String, Object>> results = new ArrayList<>();

  SarifLog(MessageSettings settings, SourceFiles files) {
    this.settings = settings;
    this.files = files;
  }

  void add(MessagePrinter.Report report) {
    Diagnostic message = report.message();
    results.add(
        new TreeMap<>(
            Map.of(
                "ruleId", message.flagName(),
                "level",
                    settings.severity(message).isError()
                        ? "error"
                        : message.severity().informs() ? "note" : "warning",
                "message", text(message),
                "locations", List.of(location(message)),
                "relatedLocations", report.notes().stream().map(this::related).toList())));
  }

  private Map<String, Object> related(Diagnostic note) {
    Map<String, Object> location = location(note);
    location.put("message", text(note));
    return location;
  }

  private static Map<String, String> text(Diagnostic message) {
    return Map.of("text", decoded(message.text()));
  }

  private Map<String, Object> location(Diagnostic message) {
    Location at = files.locate(message.position());
    Map<String, Object> physical = new TreeMap<>();
    boolean placed = message.position() != NONE;
    physical.put(
        "artifactLocation", Map.of("uri", uri(placed ? at.file() : files.files().get(0).name())));
    if (placed) {
      String line = files.lineText(message.position());
      int start = at.column() - 1;
      int end = start + MessagePrinter.tokenLength(line, start);
      physical.put(
          "region",
          new TreeMap<>(
              Map.of(
                  "startLine",
                  at.line(),
                  "startColumn",
                  column(line, start),
                  "endColumn",
                  column(line, end))));
    }
    return new TreeMap<>(Map.of("physicalLocation", physical));
  }

  /** SARIF counts UTF-16 units, not bytes. */
  private static int column(String line, int offset) {
    return decoded(line.substring(0, Math.min(offset, line.length()))).length() + 1;
  }

  private static String uri(String file) {
    return URLEncoder.encode(file, StandardCharsets.ISO_8859_1)
        .replace("+", "%20")
        .replace("%2F", "/");
  }

  private static String decoded(String bytes) {
    return new String(ByteStrings.bytes(bytes), StandardCharsets.UTF_8);
  }

  /** The log on one line, as a byte string. */
  String text() {
    Map<String, Object> run =
        new TreeMap<>(
            Map.of(
                "tool",
                Map.of("driver", Map.of("name", "JFlang")),
                "columnKind",
                "utf16CodeUnits",
                "results",
                results));
    String json = gson.toJson(new TreeMap<>(Map.of("version", "2.1.0", "runs", List.of(run))));
    return ByteStrings.of(json.getBytes(StandardCharsets.UTF_8)) + "\n";
  }
}
