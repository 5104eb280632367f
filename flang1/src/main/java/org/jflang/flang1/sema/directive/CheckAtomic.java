package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ilm.IlmMemoryOrder;

/** One ATOMIC construct. */
final class CheckAtomic {
  private final DirectiveContext context;
  private final Ast ast;
  private final Scope scope;
  private final CheckClauses clauses;

  CheckAtomic(DirectiveContext context, Scope scope, CheckClauses clauses) {
    this.context = context;
    this.scope = scope;
    this.clauses = clauses;
    ast = context.ast;
  }

  void check() {
    AstList statements = new AstList();
    for (int written : context.syn.openmpBody(clauses.directive)) {
      boolean isLabeled = context.syn.is(written, SynKind.LABELED);
      if (isLabeled) {
        context.list.place(
            context.list.labels.symbol(context.syn.labeledLabel(written)), context.position);
      }
      statements.add(
          context.host.assignment(
              scope, isLabeled ? context.syn.labeledStatement(written) : written));
      context.position = context.syn.position(written);
    }
    if (statements.contains(NONE)) {
      return;
    }
    int before = context.list.body().last();
    if (!isScalar(statements.get(0))
        || !isScalar(statements.last())
        || !emit(statements.get(0), statements.last())) {
      context.messages.atomicForm(context.position);
    }
    Std std = context.comp.std;
    for (int stmt = std.next(before); stmt != NONE; stmt = std.next(stmt)) {
      std.set(stmt, StdFlag.ATOMIC);
    }
  }

  private boolean isScalar(@AstId int statement) {
    return ast.is(statement, AstKind.ASSIGN)
        && ast.shape(ast.assignTarget(statement)) == NONE
        && context.types.fitsRegister(ast.type(ast.assignTarget(statement)));
  }

  /** What an assignment copies, before any conversion. */
  private @AstId int copied(@AstId int assignment) {
    int value = ast.assignValue(assignment);
    return ast.is(value, AstKind.CONVERT) ? ast.convertOperand(value) : value;
  }

  /** Gives false if the statements, which are the same but for CAPTURE, have no allowed form. */
  private boolean emit(@AstId int first, @AstId int second) {
    if (clauses.has("read")) {
      int variable = copied(first);
      if (!context.comp.symbols.isVariable(variable)
          || !context.types.fitsRegister(ast.type(variable))) {
        return false;
      }
      int value = context.variable(scope, "old", ast.type(variable));
      add(variable, value, NONE, NONE);
      context.assign(ast.assignTarget(first), value);
      return true;
    }
    if (!clauses.has("capture")) {
      update(first, false, false);
      return clauses.has("write") || readsTarget(first);
    }
    if (copied(first) == ast.assignTarget(second)) {
      context.assign(ast.assignTarget(first), update(second, true, false));
      return true;
    }
    context.assign(ast.assignTarget(second), update(first, false, true));
    return copied(second) == ast.assignTarget(first);
  }

  private boolean readsTarget(@AstId int assignment) {
    return AstWalker.mentions(ast, ast.assignValue(assignment), ast.assignTarget(assignment));
  }

  /** Gives the value that is captured, if one is. */
  private @AstId int update(@AstId int assignment, boolean capturesOld, boolean capturesNew) {
    int variable = ast.assignTarget(assignment);
    int type = ast.type(variable);
    int before =
        capturesOld || readsTarget(assignment) ? context.variable(scope, "old", type) : NONE;
    int after = capturesNew ? context.variable(scope, "new", type) : NONE;
    int value = ast.assignValue(assignment);
    add(variable, before, before == NONE ? saved(value) : fromCopy(value, variable, before), after);
    return capturesNew ? after : before;
  }

  private void add(@AstId int variable, @AstId int before, @AstId int value, @AstId int after) {
    context.add(ast.newAtomic(NONE, NONE, variable, before, value, NONE, after, order(), order()));
  }

  /** Without a clause it is the strongest, on which programs older than the clauses rely. */
  private IlmMemoryOrder order() {
    if (clauses.has("relaxed")) {
      return IlmMemoryOrder.RELAXED;
    }
    if (clauses.has("acquire")) {
      return IlmMemoryOrder.ACQUIRE;
    }
    if (clauses.has("release")) {
      return IlmMemoryOrder.RELEASE;
    }
    return clauses.has("acq_rel") ? IlmMemoryOrder.ACQUIRE_RELEASE : IlmMemoryOrder.SEQUENTIAL;
  }

  /**
   * The expression with the copy in the variable's place; all its other parts are evaluated now.
   */
  private @AstId int fromCopy(@AstId int expr, @AstId int variable, @AstId int copy) {
    Ast.Rewriter saveOthers = part -> AstWalker.mentions(ast, part, variable) ? NONE : saved(part);
    return new Cloner(context.comp, saveOthers).replace(variable, copy).copy(expr);
  }

  private @AstId int saved(@AstId int expr) {
    return ast.shape(expr) == NONE && context.types.fitsRegister(ast.type(expr))
        ? context.save(scope, expr)
        : expr;
  }
}
