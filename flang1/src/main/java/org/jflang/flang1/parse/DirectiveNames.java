package org.jflang.flang1.parse;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jflang.flang1.tables.Association;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseSynonym;
import org.jflang.flang1.tables.ClauseTrait;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;

/** Finds the directives and clauses of the spec in the text. */
final class DirectiveNames {
  private record Spelt<T>(String spelling, T meaning) {}

  /** Each comes before any that it starts with, as fixed form has no blanks between words. */
  private static final List<Spelt<Directive>> DIRECTIVES =
      longestFirst(
          Arrays.stream(Directive.values())
              .map(directive -> new Spelt<>(Directives.spelling(directive), directive)));

  private static final List<Spelt<Clause>> CLAUSES =
      longestFirst(
          Arrays.stream(Clause.values())
              .filter(clause -> !Directives.has(clause, ClauseTrait.UNNAMED))
              .map(clause -> new Spelt<>(Directives.spelling(clause), clause)));

  private DirectiveNames() {}

  private static <T> List<Spelt<T>> longestFirst(Stream<Spelt<T>> names) {
    return names.sorted(Comparator.comparingInt(name -> -name.spelling().length())).toList();
  }

  /** Takes the name of a directive; null if there is none. */
  static Directive directive(Scanner in) {
    for (Spelt<Directive> name : DIRECTIVES) {
      if (in.keyword(name.spelling())) {
        return name.meaning();
      }
    }
    return null;
  }

  /** Takes the name of a clause, which need not be one of the directive's; or gives null. */
  static Clause clause(Scanner in, Directive directive) {
    for (ClauseSynonym synonym : ClauseSynonym.values()) {
      if (synonym.directives().contains(directive) && in.keyword(synonym.spelling() + "(")) {
        return synonym.clause();
      }
    }
    List<Clause> own = Directives.clauses(directive);
    for (boolean isOwn : new boolean[] {true, false}) {
      for (Spelt<Clause> name : CLAUSES) {
        if (own.contains(name.meaning()) == isOwn && in.keyword(name.spelling())) {
          return name.meaning();
        }
      }
    }
    return null;
  }

  /** The kind of a directive's line. It takes END, and nothing else. */
  static StatementKind classify(Scanner in) {
    if (in.prefix("end")) {
      return StatementKind.OPENMP_END;
    }
    Directive directive = directive(in);
    in.moveTo(0);
    return directive == null
            || directive.association() == Association.DECLARATION
            || directive.association() == Association.ANYWHERE
        ? StatementKind.OPENMP_DECLARATION
        : StatementKind.OPENMP;
  }
}
