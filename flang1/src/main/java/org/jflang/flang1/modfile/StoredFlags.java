package org.jflang.flang1.modfile;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.SymId;

/** A module file keeps a symbol's flags and its facts in one list. */
final class StoredFlags {
  private static final String FLAGS = " flags=";

  /** Those that a procedure's body can change, or that reading sets. */
  private static final Set<SymFact> LOCAL_FACTS =
      EnumSet.of(SymFact.REFERENCED, SymFact.DEFINED, SymFact.ASSIGNED, SymFact.IMPORTED);

  private static final Set<String> FACT_NAMES =
      Arrays.stream(SymFact.values()).map(SymFact::name).collect(Collectors.toUnmodifiableSet());

  private StoredFlags() {}

  /** The end of a symbol's line. */
  static String of(Sym syms, @SymId int sym) {
    StringJoiner names = listOf(FLAGS);
    for (SymFlag flag : SymFlag.values()) {
      if (syms.has(sym, flag)) {
        names.add(flag.name());
      }
    }
    for (SymFact fact : SymFact.values()) {
      if (syms.has(sym, fact) && !LOCAL_FACTS.contains(fact)) {
        names.add(fact.name());
      }
    }
    return names.toString();
  }

  /** A symbol's line with that list as the two fields of the table. */
  static String apart(String line) {
    int start = line.indexOf(FLAGS);
    if (start < 0) {
      return line;
    }
    int blank = line.indexOf(' ', start + 1);
    int end = blank < 0 ? line.length() : blank;
    StringJoiner flags = listOf(FLAGS);
    StringJoiner facts = listOf(" facts=");
    for (String name : line.substring(start + FLAGS.length(), end).split(",", -1)) {
      (FACT_NAMES.contains(name) ? facts : flags).add(name);
    }
    return line.substring(0, start) + flags + facts + line.substring(end);
  }

  private static StringJoiner listOf(String field) {
    return new StringJoiner(",", field, "").setEmptyValue("");
  }
}
