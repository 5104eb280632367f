package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.TraitSet;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.SynId;

/** Makes the TRAIT nodes of a context selector. */
final class CheckSelectors {
  private static final Map<TraitSet, List<String>> TRAITS =
      Map.of(
          TraitSet.CONSTRUCT, List.of("target", "teams", "parallel", "do", "simd", "dispatch"),
          TraitSet.DEVICE, List.of("kind", "arch", "isa"),
          TraitSet.TARGET_DEVICE, List.of("kind", "arch", "isa", "device_num"),
          TraitSet.IMPLEMENTATION, List.of("vendor", "extension", "requires"),
          TraitSet.USER, List.of("condition"));

  private final DirectiveContext context;
  private final Compilation comp;
  private final Syn syn;
  private final Scope scope;

  CheckSelectors(DirectiveContext context, Scope scope) {
    this.context = context;
    this.scope = scope;
    comp = context.comp;
    syn = context.syn;
  }

  @AstId
  int trait(@SynId int written) {
    TraitSet set = syn.traitSet(written);
    String name = syn.traitName(written);
    boolean isRequirement =
        set == TraitSet.IMPLEMENTATION
            && Directive.REQUIRES.clauses().stream()
                .map(Directives::spelling)
                .anyMatch(name::equals);
    boolean isExpression = set == TraitSet.USER || name.equals("device_num");
    if ((!TRAITS.get(set).contains(name) && !isRequirement)
        || (isExpression && syn.traitPropertiesCount(written) != 1)) {
      context.messages.unknownTrait(syn.position(written), name, set.name());
      return comp.ast.newTrait(NONE, NONE, TraitSet.IMPLEMENTATION, name, -1, NONE);
    }
    AstList properties = new AstList();
    for (int property : syn.traitProperties(written)) {
      properties.add(
          set == TraitSet.USER
              ? context.exprs.scalarLogical(scope, property)
              : isExpression ? context.exprs.scalarInteger(scope, property) : named(property));
    }
    return comp.ast.newTrait(
        NONE,
        NONE,
        set,
        name,
        score(syn.traitScore(written)),
        Clauses.listOf(comp, properties.toArray()));
  }

  private long score(@SynId int written) {
    int value =
        written == NONE
            ? NONE
            : context.exprs.asInteger(
                context.exprs.constant(scope, written), syn.position(written));
    return comp.constants.isInteger(value) ? comp.constants.longOf(value) : -1;
  }

  /** What is neither a name nor a string matches nothing. */
  private @AstId int named(@SynId int property) {
    String text =
        switch (syn.kind(property)) {
          case NAME -> syn.nameText(property);
          case STRING_LITERAL -> syn.stringLiteralValue(property);
          default -> "";
        };
    return comp.ast.newNamed(NONE, NONE, text.toLowerCase(Locale.ROOT));
  }
}
