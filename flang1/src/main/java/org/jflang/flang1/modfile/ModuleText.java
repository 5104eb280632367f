package org.jflang.flang1.modfile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jflang.shared.arena.ParsedRow;
import org.jflang.shared.arena.RowCodec;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.text.Digests;

/**
 * The sections of a module file; docs/modules.md describes the format.
 *
 * @param passed the numbers of the uses whose public names are its own too, unless it states them
 * @param exports for each name that it states, {@link #HIDDEN} or references separated by commas
 * @param rows each a table's name and a {@link RowCodec} line; they are numbered from 1
 * @param parsed the rows that some compilation has needed
 */
record ModuleText(
    String name,
    String target,
    List<Use> uses,
    List<Integer> passed,
    Map<String, String> exports,
    List<String> rows,
    AtomicReferenceArray<ParsedRow> parsed) {
  static final int VERSION = 2;
  static final String FORMAT = "JFlang module ";

  /** Stands for the hash of a module whose symbols are named by {@link SymbolPaths}. */
  static final String ANY_HASH = "*";

  /** Stands for the entities of a name that is not passed on. */
  static final String HIDDEN = "-";

  private static final String HASH = "hash ";

  /** A module that this one refers to, as it was then. */
  record Use(String name, boolean intrinsic, String hash) {}

  ModuleText(
      String name,
      String target,
      List<Use> uses,
      List<Integer> passed,
      Map<String, String> exports,
      List<String> rows) {
    this(name, target, uses, passed, exports, rows, new AtomicReferenceArray<>(rows.size()));
  }

  /** A row by its number, which is known to be of this table. */
  ParsedRow row(int number, Schema table) {
    ParsedRow row = parsed.get(number - 1);
    if (row == null) {
      String fields = halves(rows.get(number - 1))[1];
      row = new ParsedRow(table, table.name().equals("Sym") ? StoredFlags.apart(fields) : fields);
      parsed.set(number - 1, row);
    }
    return row;
  }

  /** The whole file. */
  String format() {
    StringBuilder body = new StringBuilder();
    body.append("name ").append(name).append("\ntarget ").append(target).append('\n');
    for (Use use : uses) {
      body.append(use.intrinsic() ? "intrinsic " : "use ")
          .append(use.name())
          .append(' ')
          .append(use.hash())
          .append('\n');
    }
    passed.forEach(number -> body.append("pass ").append(number).append('\n'));
    exports.forEach(
        (local, entities) ->
            body.append("export ")
                .append(RowCodec.escape(local))
                .append(' ')
                .append(entities)
                .append('\n'));
    for (int i = 0; i < rows.size(); i++) {
      body.append(i + 1).append(' ').append(rows.get(i)).append('\n');
    }
    return FORMAT + VERSION + "\n" + HASH + Digests.of(body.toString()) + "\n" + body;
  }

  /** The content hash that a whole file states. */
  static String hashOf(String file) {
    int start = file.indexOf('\n') + 1 + HASH.length();
    return file.substring(start, start + Digests.LENGTH);
  }

  /**
   * Splits a file of a known version.
   *
   * @throws IllegalArgumentException if it is damaged
   */
  static ModuleText parse(String file) {
    String[] parts = file.split("\n", 3);
    if (parts.length < 3 || !parts[1].equals(HASH + Digests.of(parts[2]))) {
      throw new IllegalArgumentException("its contents do not match their hash");
    }
    Map<String, String> header = new HashMap<>();
    List<Use> uses = new ArrayList<>();
    List<Integer> passed = new ArrayList<>();
    Map<String, String> exports = new LinkedHashMap<>();
    List<String> rows = new ArrayList<>();
    for (String line : parts[2].lines().toList()) {
      String[] words = halves(line);
      switch (words[0]) {
        case "name", "target" -> header.put(words[0], words[1]);
        case "use", "intrinsic" -> {
          String[] used = halves(words[1]);
          uses.add(new Use(used[0], words[0].equals("intrinsic"), used[1]));
        }
        case "pass" -> passed.add(numberUpTo(uses.size(), words[1]));
        case "export" -> {
          String[] export = halves(words[1]);
          exports.put(RowCodec.unescape(export[0]), export[1]);
        }
        default -> rows.add(words[1]);
      }
    }
    return new ModuleText(
        header.getOrDefault("name", ""),
        header.getOrDefault("target", ""),
        uses,
        passed,
        exports,
        rows);
  }

  /** A line's first word, and the rest. */
  static String[] halves(String line) {
    String[] halves = line.split(" ", 2);
    if (halves.length < 2) {
      throw new IllegalArgumentException("a line is cut short");
    }
    return halves;
  }

  /** The number of a row or of a module referred to; both count from 1. */
  static int numberUpTo(int last, String word) {
    int number = Integer.parseInt(word);
    if (number < 1 || number > last) {
      throw new IllegalArgumentException("the reference " + word + " leads nowhere");
    }
    return number;
  }
}
