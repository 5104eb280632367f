package org.jflang.flang1.sema.directive;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.ClauseTrait;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.DirectiveTrait;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.ModifierForm;
import org.jflang.flang1.tables.ModifierGroup;
import org.jflang.flang1.tables.Restriction;
import org.jflang.flang1.tables.RestrictionRule;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.OpenMpVersion;

/** Holds a directive to the spec, and shares its clauses out among its leaves. */
final class DirectiveRules {
  private final DirectiveContext context;
  private final Syn syn;
  private final OpenMpMessages messages;

  DirectiveRules(DirectiveContext context) {
    this.context = context;
    syn = context.syn;
    messages = context.messages;
  }

  /** The leaves, outermost first, with their checked clauses. */
  List<OpenMpConstruct> split(Scope scope, @SynId int written, @SynId int[] body) {
    Directive directive = syn.openmpDirective(written);
    checkVersion(context.position, Directives.fullTitle(directive), directive.since());
    List<OpenMpConstruct> leaves =
        Directives.leaves(directive).stream()
            .map(leaf -> new OpenMpConstruct(leaf, directive, body))
            .toList();
    Set<Clause> seen = EnumSet.noneOf(Clause.class);
    for (int clause : syn.openmpClauses(written)) {
      Clause kind = syn.directiveClauseClause(clause);
      if (!Directives.clauses(directive).contains(kind)) {
        messages.clauseMisplaced(
            syn.position(clause), Directives.title(kind), Directives.fullTitle(directive));
      } else if (!seen.add(kind) && !Directives.has(kind, ClauseTrait.REPEATS)) {
        messages.clauseRepeated(syn.position(clause), Directives.title(kind));
      } else if (hasValidModifiers(clause, kind)) {
        checkVersion(syn.position(clause), Directives.title(kind), kind.since());
        int node = new CheckClauses(context, scope, directive).check(clause);
        distribute(leaves, new OpenMpConstruct.Given(clause, kind, node));
      }
    }
    for (OpenMpConstruct leaf : leaves) {
      if (leaf.all(Clause.IF).size() > 1) {
        messages.clauseRepeated(syn.position(leaf.all(Clause.IF).get(1).written()), "IF");
      }
      leaf.opens &= !leaf.has(Clause.DOACROSS);
      restrictionsOf(leaf.leaf)
          .filter(restriction -> breaksClauses(restriction, leaf))
          .forEach(restriction -> messages.restricted(context.position, restriction.text()));
    }
    return leaves;
  }

  private void checkVersion(@Position int position, String what, OpenMpVersion since) {
    if (since.compareTo(context.comp.options.openMpVersion()) > 0) {
      messages.tooNew(position, what, since.code());
    }
  }

  private boolean hasValidModifiers(@SynId int clause, Clause kind) {
    List<Modifier> earlier = new ArrayList<>();
    for (int written : syn.directiveClauseModifiers(clause)) {
      Modifier modifier = syn.modifierModifier(written);
      for (Modifier other : earlier) {
        if (other == modifier
            || (other.group() == modifier.group() && other.group() != ModifierGroup.SINGLE)) {
          messages.modifiersClash(syn.position(written), title(other), title(modifier));
          return false;
        }
      }
      earlier.add(modifier);
    }
    List<Modifier> required =
        kind.modifiers().stream().filter(each -> each.group().required()).toList();
    if (!required.isEmpty() && Collections.disjoint(required, earlier)) {
      context.malformed(
          clause,
          required.size() == 1 && required.get(0).form() != ModifierForm.WORD
              ? "its " + Directives.spelling(required.get(0)) + " before a colon"
              : required.stream()
                  .map(DirectiveRules::title)
                  .collect(Collectors.joining(", ", "one of ", "")));
      return false;
    }
    return true;
  }

  private static String title(Modifier modifier) {
    return Directives.spelling(modifier).toUpperCase(Locale.ROOT);
  }

  private void distribute(List<OpenMpConstruct> leaves, OpenMpConstruct.Given clause) {
    Clause kind = clause.kind();
    List<OpenMpConstruct> taking =
        leaves.stream().filter(each -> each.leaf.clauses().contains(kind)).toList();
    if (kind == Clause.IF && syn.directiveClauseModifiersCount(clause.written()) > 0) {
      Directive named =
          syn.openmpDirective(
              syn.modifierOperandsAt(syn.directiveClauseModifiersAt(clause.written(), 0), 0));
      taking = taking.stream().filter(each -> each.leaf == named).toList();
      if (taking.isEmpty()) {
        context.malformed(
            clause.written(), "only the name of a part of this directive that can have IF");
      }
    }
    if (!Directives.has(kind, ClauseTrait.PRIVATIZES)
        && !Directives.has(kind, ClauseTrait.OF_NEST)) {
      taking.forEach(each -> each.given.add(clause));
      return;
    }
    Directive dividing = Directives.dividingLeaf(leaves.get(0).whole);
    OpenMpConstruct holder =
        leaves.stream()
            .filter(each -> each.leaf == dividing && kind != Clause.IN_REDUCTION)
            .findFirst()
            .orElse(taking.get(taking.size() - 1));
    holder.given.add(clause);
    if (Directives.has(kind, ClauseTrait.PRIVATIZES)) {
      leaves.subList(0, leaves.indexOf(holder)).forEach(each -> each.passedInwards.add(clause));
    }
  }

  private static Stream<Restriction> restrictionsOf(Directive leaf) {
    return Arrays.stream(Restriction.values()).filter(each -> each.directives().contains(leaf));
  }

  private boolean breaksClauses(Restriction restriction, OpenMpConstruct leaf) {
    List<Clause> listed = restriction.clauses();
    long present = listed.stream().filter(leaf::has).count();
    Predicate<OpenMpConstruct.Given> isModified =
        clause -> isModified(clause, restriction.modifiers());
    Stream<OpenMpConstruct.Given> given =
        leaf.given.stream().filter(each -> listed.contains(each.kind()));
    return switch (restriction.rule()) {
      case AT_MOST_ONE -> present > 1;
      case AT_LEAST_ONE -> present == 0;
      case EXCLUDES -> present > 1 && leaf.has(listed.get(0));
      case NEEDS -> present > 0 && !leaf.has(listed.get(listed.size() - 1));
      case NO_MODIFIER -> given.anyMatch(isModified);
      case NEEDS_MODIFIER -> !given.allMatch(isModified);
      case MODIFIER_EXCLUDES ->
          present > 1 && leaf.all(listed.get(0)).stream().anyMatch(isModified);
      case NOT_WITHIN, ONLY_WITHIN, HOLDS_ONLY -> false;
    };
  }

  private boolean isModified(OpenMpConstruct.Given clause, List<Modifier> modifiers) {
    for (int modifier : syn.directiveClauseModifiers(clause.written())) {
      if (modifiers.contains(syn.modifierModifier(modifier))) {
        return true;
      }
    }
    return false;
  }

  /** For the outermost leaf of a directive; the others stand where they may. */
  void checkNesting(Directive leaf) {
    OpenMpConstruct around = context.innermost();
    if (around == null || Directives.has(leaf, DirectiveTrait.TRANSPARENT)) {
      return;
    }
    Stream.concat(
            restrictionsOf(leaf).filter(restriction -> breaksPlace(restriction, around.leaf)),
            restrictionsOf(
                    around.has(Clause.ORDER) && leaf != Directive.SCAN
                        ? Directive.LOOP
                        : around.leaf)
                .filter(
                    each ->
                        each.rule() == RestrictionRule.HOLDS_ONLY && !each.others().contains(leaf)))
        .findFirst()
        .ifPresent(restriction -> messages.badlyNested(context.position, restriction.text()));
  }

  private boolean breaksPlace(Restriction restriction, Directive around) {
    return switch (restriction.rule()) {
      case NOT_WITHIN ->
          context.withinTeam().stream().anyMatch(each -> restriction.others().contains(each.leaf));
      case ONLY_WITHIN -> !restriction.others().contains(around);
      default -> false;
    };
  }
}
