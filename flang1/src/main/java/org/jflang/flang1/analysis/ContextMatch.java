package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.TraitSet;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/** Chooses among the variants of a METADIRECTIVE or a procedure, for code that runs on the host. */
public final class ContextMatch {
  /**
   * A variant that may be the one.
   *
   * @param index its place among those offered
   * @param condition what must hold at run time, or NONE
   */
  public record Choice(int index, @AstId int condition) {}

  private record Scored(Choice choice, long score, Set<String> demands) {}

  private final Compilation comp;
  private final Ast ast;
  private final List<Directive> constructs;
  private final Clauses required;

  /** The constructs are the leaves around the place, outermost first. */
  public ContextMatch(Compilation comp, @SymId int unit, List<Directive> around) {
    this.comp = comp;
    ast = comp.ast;
    constructs = around.subList(Math.max(0, around.lastIndexOf(Directive.TARGET)), around.size());
    required = Clauses.inForce(comp, unit, Directive.REQUIRES);
  }

  /**
   * The variants to try, best first, given the TRAIT nodes of each. Only the last may have no
   * condition.
   */
  public List<Choice> choose(List<@AstId int[]> selectors) {
    List<Scored> matching = new ArrayList<>();
    for (int i = 0; i < selectors.size(); i++) {
      score(i, selectors.get(i)).ifPresent(matching::add);
    }
    List<Scored> ranked = new ArrayList<>(matching);
    ranked.sort(Comparator.comparingLong(one -> isSubsumed(one, matching) ? 0 : -one.score()));
    List<Choice> choices = new ArrayList<>();
    for (Scored each : ranked) {
      choices.add(each.choice());
      if (each.choice().condition() == NONE) {
        break;
      }
    }
    return choices;
  }

  private static boolean isSubsumed(Scored one, List<Scored> all) {
    return all.stream()
        .anyMatch(
            other ->
                other.demands().size() > one.demands().size()
                    && other.demands().containsAll(one.demands()));
  }

  /** Traits of constructs are matched from the inside out, which gives the highest score. */
  private Optional<Scored> score(int index, @AstId int[] traits) {
    long score = 1;
    int condition = NONE;
    int depth = constructs.size();
    Set<String> demands = new HashSet<>();
    for (int i = traits.length - 1; i >= 0; i--) {
      int trait = traits[i];
      String name = ast.traitName(trait);
      demands.add(ast.traitSet(trait) + name + properties(trait));
      score += Math.max(0, ast.traitScore(trait));
      if (ast.traitSet(trait) == TraitSet.CONSTRUCT) {
        depth =
            constructs.subList(0, depth).stream()
                .map(Directives::spelling)
                .toList()
                .lastIndexOf(name);
        if (depth < 0) {
          return Optional.empty();
        }
        score += 1L << depth;
      } else if (ast.traitSet(trait) == TraitSet.USER) {
        int test = comp.astli.item(ast.traitProperties(trait), 0);
        if (comp.constants.is(test, false)) {
          return Optional.empty();
        }
        condition = ast.alias(test) == NONE ? test : condition;
      } else if (holds(name, properties(trait))) {
        int place = List.of("kind", "arch", "isa").indexOf(name);
        score += place < 0 ? 0 : 1L << (constructs.size() + place);
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(new Scored(new Choice(index, condition), score, demands));
  }

  private List<String> properties(@AstId int trait) {
    List<String> names = new ArrayList<>();
    for (int property : comp.astli.items(ast.traitProperties(trait))) {
      names.add(ast.is(property, AstKind.NAMED) ? ast.namedText(property) : "#" + property);
    }
    return names;
  }

  private boolean holds(String trait, List<String> properties) {
    return switch (trait) {
      case "kind" -> List.of("host", "cpu", "any").containsAll(properties);
      case "arch" ->
          properties.stream()
              .allMatch(comp.options.target().architecture().name()::equalsIgnoreCase);
      case "isa" ->
          properties.stream().allMatch(isa -> comp.options.cpuFeatures().contains("+" + isa));
      case "vendor" -> properties.stream().allMatch("unknown"::equals);
      case "device_num" -> true;
      case "requires" -> properties.stream().allMatch(this::isRequired);
      case "atomic_default_mem_order" ->
          properties.contains(
              Directives.spelling(
                  required.choiceOr(Clause.ATOMIC_DEFAULT_MEM_ORDER, Modifier.SEQ_CST)));
      default -> isRequired(trait);
    };
  }

  private boolean isRequired(String requirement) {
    return Directive.REQUIRES.clauses().stream()
        .anyMatch(
            clause -> Directives.spelling(clause).equals(requirement) && required.has(clause));
  }
}
