package org.jflang.suite;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseTrait;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Restriction;
import org.junit.jupiter.api.Test;

/** Holds the tests and the manual to {@code include-specs/directives}. */
class DirectivesTest {
  private static final Path CASES = OwnSuite.ROOT.resolve("test/fortran/openmp");
  private static final String SENTINEL = "!$omp ";

  @Test
  void everyDirectiveAndClauseIsInAProgramThatRuns() throws IOException {
    Set<Directive> directives = EnumSet.allOf(Directive.class);
    Set<Clause> clauses = EnumSet.allOf(Clause.class);
    for (String line : directiveLines()) {
      Stream.of(Directive.values())
          .filter(directive -> line.startsWith(Directives.spelling(directive)))
          .max(Comparator.comparingInt(directive -> directive.name().length()))
          .ifPresent(
              directive -> {
                String rest = line.substring(Directives.spelling(directive).length()).strip();
                directives.remove(directive);
                Directives.clauses(directive).stream()
                    .filter(clause -> isWritten(clause, rest))
                    .forEach(clauses::remove);
              });
    }
    assertEquals(Set.of(), directives);
    assertEquals(Set.of(), clauses);
  }

  private static boolean isWritten(Clause clause, String text) {
    return Directives.has(clause, ClauseTrait.UNNAMED)
        ? text.startsWith("(")
        : Pattern.compile("(^| )" + Directives.spelling(clause) + "( |\\(|$)").matcher(text).find();
  }

  /** Without their sentinels, and with the clauses of END directives as if they opened. */
  private static List<String> directiveLines() throws IOException {
    List<String> lines = new ArrayList<>();
    for (String text : texts(false)) {
      if (!text.contains("! action: compile")) {
        text.replaceAll("&\\s*!\\$omp&", "")
            .lines()
            .map(String::strip)
            .filter(line -> line.startsWith(SENTINEL))
            .forEach(
                line -> lines.add(line.substring(SENTINEL.length()).replaceFirst("^end ", "")));
      }
    }
    return lines;
  }

  private static List<String> texts(boolean refused) throws IOException {
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.walk(CASES)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".f90")).toList()) {
        if (file.getFileName().toString().startsWith("bad_") == refused) {
          texts.add(Files.readString(file));
        }
      }
    }
    return texts;
  }

  /** {@code CatalogueTest} does the same for the restrictions that are messages. */
  @Test
  void everyRestrictionIsBrokenByATest() throws IOException {
    String tests = String.join("", texts(true));
    assertEquals(
        List.of(),
        Stream.of(Restriction.values())
            .filter(restriction -> !tests.contains("! error: " + restriction.text()))
            .toList());
  }

  /** On a failure, the expected text is what the manual should say. */
  @Test
  void theManualHasTheSpecsTable() throws IOException {
    String manual = Files.readString(OwnSuite.ROOT.resolve("docs/openmp.md"));
    int start = manual.indexOf("| Directive | Since | Clauses |");
    assertEquals(table(), manual.substring(start, manual.indexOf("\n\n", start)));
  }

  private static String table() {
    List<String> rows =
        new ArrayList<>(List.of("| Directive | Since | Clauses |", "|---|---|---|"));
    List<String> compound = new ArrayList<>();
    for (Directive directive : Directive.values()) {
      if (Directives.has(directive, DirectiveTrait.COMPOUND)) {
        compound.add(Directives.title(directive));
      } else {
        rows.add(
            String.format(
                Locale.ROOT,
                "| %s | %.1f | %s |",
                Directives.title(directive),
                directive.since().code() / 10.0,
                directive.clauses().stream()
                    .filter(clause -> !Directives.has(clause, ClauseTrait.UNNAMED))
                    .map(Directives::spelling)
                    .collect(Collectors.joining(", "))));
      }
    }
    rows.add("| " + String.join(", ", compound) + " | | Those of their parts |");
    return String.join("\n", rows);
  }
}
