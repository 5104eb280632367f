package org.jflang.flang1.tables;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** What follows from the rows of {@code include-specs/directives}. */
public final class Directives {
  private Directives() {}

  public static boolean has(Directive directive, DirectiveTrait trait) {
    return directive.traits().contains(trait);
  }

  public static boolean has(Clause clause, ClauseTrait trait) {
    return clause.traits().contains(trait);
  }

  /** Outermost first; a directive that is not compound is its only leaf. */
  public static List<Directive> leaves(Directive directive) {
    if (!has(directive, DirectiveTrait.COMPOUND)) {
      return List.of(directive);
    }
    return Arrays.stream(title(directive).split(" ", -1))
        .map(word -> Directive.valueOf(directive.language().prefix() + word))
        .toList();
  }

  /** Its own clauses, or those of its leaves. */
  public static List<Clause> clauses(Directive directive) {
    return leaves(directive).stream().flatMap(leaf -> leaf.clauses().stream()).distinct().toList();
  }

  /** The leaf that divides the iterations of a directive's loop; null if it has no loop. */
  public static Directive dividingLeaf(Directive directive) {
    List<Directive> loops =
        leaves(directive).stream().filter(leaf -> leaf.association() == Association.LOOP).toList();
    return loops.stream()
        .filter(leaf -> leaf != Directive.SIMD || loops.size() == 1)
        .reduce((outer, inner) -> inner)
        .orElse(null);
  }

  /** As in {@code PARALLEL DO}. */
  public static String title(Directive directive) {
    return directive.name().substring(directive.language().prefix().length()).replace('_', ' ');
  }

  /** As in {@code !$OMP PARALLEL DO}. */
  public static String fullTitle(Directive directive) {
    return directive.language().sentinel() + " " + title(directive);
  }

  public static String spelling(Directive directive) {
    return title(directive).toLowerCase(Locale.ROOT);
  }

  /** A clause that is known only by a synonym has that spelling. */
  public static String spelling(Clause clause) {
    return clause == Clause.NEW_DEPENDENCE
        ? ClauseSynonym.UPDATE.spelling()
        : clause.name().toLowerCase(Locale.ROOT);
  }

  public static String title(Clause clause) {
    return spelling(clause).toUpperCase(Locale.ROOT);
  }

  public static String spelling(Modifier modifier) {
    return modifier.spelling().isEmpty()
        ? modifier.name().toLowerCase(Locale.ROOT)
        : modifier.spelling();
  }
}
