package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/**
 * Declares the variables that a host's execution part declares by using them, so that the
 * specification parts of its contained procedures, which are checked before it, find them. It
 * leaves out statements and constructs that have names of their own.
 */
final class ImplicitNames extends ExpressionCheck {
  private final Scope scope;
  private final SynList pending = new SynList();

  ImplicitNames(CheckExpressions exprs, Scope scope) {
    super(exprs);
    this.scope = scope;
  }

  void declareAll(@SynId int unit) {
    if (syn.unitContainedCount(unit) == 0) {
      return;
    }
    boolean leading = true;
    for (int statement : syn.unitExecutables(unit)) {
      if (!leading || !exprs.statementFunctions.isDefinition(scope, statement)) {
        leading &= exprs.statementFunctions.mayPrecede(statement);
        pending.add(statement);
      }
      while (!pending.isEmpty()) {
        visit(pending.removeLast());
      }
    }
  }

  private void visit(@SynId int node) {
    switch (syn.kind(node)) {
      case NAME -> declare(node);
      case APPLY -> {
        pending.addAll(syn.applyArguments(node));
        if (!syn.is(syn.applyBase(node), SynKind.NAME)) {
          pending.add(syn.applyBase(node));
        }
      }
      case CALL -> pending.addAll(syn.callArguments(node));
      case COMPONENT -> pending.add(syn.componentBase(node));
      case KEYWORD -> pending.add(syn.keywordValue(node));
      case LABELED -> pending.add(syn.labeledStatement(node));
      case IF -> pending.addAll(syn.ifArms(node));
      case DO -> {
        declare(syn.doVariable(node));
        pending.addAll(syn.doBody(node));
      }
      case DO_WHILE -> pending.addAll(syn.doWhileBody(node));
      case SELECT_CASE -> pending.addAll(syn.selectCaseArms(node));
      case ASSIGNMENT, IO, IMPLIED_DO, ARM, CASE_ARM, UNARY, BINARY, PARENTHESES, TRIPLET ->
          syn.forEachChild(node, pending::add);
      default -> {}
    }
  }

  private void declare(@SynId int name) {
    String text = syn.nameText(name);
    int position = syn.position(name);
    int sym = scope.lookup(text, position);
    if (sym == NONE ? scope.implicitType(text) != NONE : syms.type(sym) != NONE) {
      scope.lookupData(text, position);
    }
  }
}
