package org.jflang.suite.convention;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.target.Target;
import org.jflang.suite.result.FailureStage;

/**
 * A dump of statements or of ILM, in a form that only a change of its own rows disturbs: every
 * number that the compiler made is counted again, in the order in which it is first shown.
 */
final class GoldenDump {
  private static final Pattern HEADING = Pattern.compile("== (\\w+) .*");
  private static final Pattern STATEMENT =
      Pattern.compile(" *\\d+ +\\d+ +(?<line>\\d+)  (?<label>\\S{9,}|.{9}) (?<text>.*)");
  private static final Pattern ROW = Pattern.compile(" *(?<index>\\d+)  (?<text>(?<kind>\\w*).*)");
  private static final Pattern MADE_NAME = Pattern.compile("(\\w+)\\$(\\d+)");
  private static final Pattern NUMBERS_FIELD = Pattern.compile("(\\w+)=(\\d[\\d,]*)");
  private static final Pattern NONZERO = Pattern.compile("[1-9]\\d*");

  private final Map<String, Schema> ilmTables = new HashMap<>();
  private final Map<String, Map<String, Integer>> numbers = new HashMap<>();
  private final StringBuilder text = new StringBuilder();

  /** Keeps the rows in which {@code shown} is found. */
  GoldenDump(String dump, Pattern shown) {
    for (Arena table : new IlmModule("", Target.host()).tables().all()) {
      ilmTables.put(table.schema().name().toLowerCase(Locale.ROOT), table.schema());
    }
    String pendingHeading = "";
    Schema table = null;
    for (String line : dump.lines().toList()) {
      Matcher heading = HEADING.matcher(line);
      Matcher row = (table == null ? STATEMENT : ROW).matcher(line);
      if (heading.matches()) {
        pendingHeading = line + "\n";
        table = ilmTables.get(heading.group(1));
      } else if (row.matches() && shown.matcher(row.group("text")).find()) {
        text.append(names(pendingHeading));
        text.append(table == null ? statement(row) : ilmRow(table, row)).append('\n');
        pendingHeading = "";
      }
    }
  }

  private String statement(Matcher row) {
    return "%4s  %-8s %s"
        .formatted(row.group("line"), names(row.group("label").strip()), names(row.group("text")));
  }

  private String ilmRow(Schema table, Matcher row) {
    List<Schema.Kind> kinds = table.kinds();
    Schema.Kind kind =
        kinds.stream()
            .filter(candidate -> candidate.name().equals(row.group("kind")))
            .findFirst()
            .orElse(kinds.get(0));
    return "%4s  %s"
        .formatted(
            "#" + renumbered(table.name(), row.group("index")),
            NUMBERS_FIELD.matcher(row.group("text")).replaceAll(field -> field(kind, field)));
  }

  /** A region is a symbol's index, though ILM takes it for a plain number. */
  private String field(Schema.Kind kind, MatchResult field) {
    String name = field.group(1);
    String series =
        kind.field(name).filter(Schema.Field::holdsIds).map(Schema.Field::table).orElse("");
    if (series.isEmpty() && !name.equals("region")) {
      return field.group();
    }
    return name
        + "="
        + NONZERO.matcher(field.group(2)).replaceAll(id -> "#" + renumbered(series, id.group()));
  }

  private String names(String words) {
    return MADE_NAME
        .matcher(words)
        .replaceAll(name -> "$1\\$" + renumbered(name.group(1) + "$", name.group(2)));
  }

  private int renumbered(String series, String number) {
    Map<String, Integer> seen = numbers.computeIfAbsent(series, unused -> new HashMap<>());
    return seen.computeIfAbsent(number, unused -> seen.size() + 1);
  }

  /** Compares it with a file or, to refresh, writes the file. An empty dump always fails. */
  void check(Path reference, boolean refresh) throws TestFailure, IOException {
    if (text.isEmpty()) {
      throw new TestFailure(FailureStage.IR, "the dump is empty", "");
    }
    if (refresh) {
      Files.writeString(reference, text, ISO_8859_1);
    } else if (!Files.exists(reference)
        || !ByteText.read(reference).lines().toList().equals(text.toString().lines().toList())) {
      throw new TestFailure(
          FailureStage.IR,
          "dump differs from the reference",
          "the dump is not that of " + reference.getFileName() + "; --refresh-dumps rewrites it",
          text.toString());
    }
  }
}
