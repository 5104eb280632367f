package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.ContextMatch;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SynId;

/**
 * Puts a METADIRECTIVE's best variant in its place. Where conditions decide at run time, each
 * variant gets a branch of an IF, and its own copy of the statements.
 */
final class CheckMetadirective {
  interface Variant {
    void check(Scope scope, @SynId int directive, @SynId int[] body);
  }

  private final DirectiveContext context;
  private final Syn syn;
  private final Ast ast;
  private final Variant variant;

  CheckMetadirective(DirectiveContext context, Variant variant) {
    this.context = context;
    this.variant = variant;
    syn = context.syn;
    ast = context.ast;
  }

  void check(Scope scope, OpenMpConstruct construct) {
    List<OpenMpConstruct.Given> whens = construct.all(Clause.WHEN);
    Clauses clauses = construct.clauses(context.comp);
    List<Directive> around = new ArrayList<>();
    context.open.descendingIterator().forEachRemaining(each -> around.add(each.leaf));
    List<@AstId int[]> selectors = new ArrayList<>();
    whens.forEach(when -> selectors.add(clauses.operands(when.node(), Modifier.CONTEXT)));
    int last =
        construct.has(Clause.OTHERWISE) ? construct.all(Clause.OTHERWISE).get(0).written() : NONE;
    int branches = 0;
    for (ContextMatch.Choice choice :
        new ContextMatch(context.comp, scope.procedure(), around).choose(selectors)) {
      int clause = whens.get(choice.index()).written();
      if (choice.condition() == NONE) {
        last = clause;
        break;
      }
      context.add(
          branches++ == 0
              ? ast.newIfThen(NONE, NONE, choice.condition())
              : ast.newElseIf(NONE, NONE, choice.condition()));
      apply(
          scope.child(
              context.comp.symbols.create("", SymKind.BLOCK, scope.owner(), context.position)),
          clause,
          construct.body);
      context.list.flushLabel();
      context.list.labels.renew(construct.body);
    }
    if (branches > 0) {
      context.add(ast.newElse(NONE, NONE));
    }
    apply(scope, last, construct.body);
    if (branches > 0) {
      context.add(ast.newEndIf(NONE, NONE));
    }
  }

  private void apply(Scope scope, @SynId int clause, @SynId int[] body) {
    if (clause != NONE && syn.directiveClauseArgumentsCount(clause) > 0) {
      int directive = syn.directiveClauseArgumentsAt(clause, 0);
      switch (syn.openmpDirective(directive).association()) {
        case BLOCK, LOOP, ATOMIC, STATEMENT -> {
          variant.check(scope, directive, body);
          return;
        }
        default -> variant.check(scope, directive, syn.openmpBody(directive));
      }
    }
    context.host.checkAll(scope, body);
  }
}
