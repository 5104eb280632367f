package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * One ATOMIC construct. An update is computed from a copy, and tried until no other thread has come
 * between.
 */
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
      if (context.comp.symbols.isVariable(copied(first))) {
        context.assign(
            ast.assignTarget(first),
            read(context.build.unary(Operator.LOC, copied(first)), ast.type(copied(first))));
      }
      return context.comp.symbols.isVariable(copied(first));
    }
    if (!clauses.has("capture")) {
      update(first);
      return clauses.has("write")
          || AstWalker.mentions(ast, ast.assignValue(first), ast.assignTarget(first));
    }
    if (copied(first) == ast.assignTarget(second)) {
      context.assign(ast.assignTarget(first), update(second).original());
      return true;
    }
    context.assign(ast.assignTarget(second), update(first).copy());
    return copied(second) == ast.assignTarget(first);
  }

  private @AstId int bytes(@DtypeId int type) {
    return context.number(context.comp.layout.elementBytes(type));
  }

  private @AstId int read(@AstId int location, @DtypeId int type) {
    int value = context.variable(scope, "old", type);
    context.call(
        RuntimeEntry.OMP_ATOMIC_READ,
        context.build.convert(location, context.types.address),
        value,
        bytes(type));
    return value;
  }

  /** Gives the values before and after. */
  private DataEnvironment.Pair update(@AstId int assignment) {
    int variable = ast.assignTarget(assignment);
    int type = ast.type(variable);
    int location = context.save(scope, context.build.unary(Operator.LOC, variable));
    int before = read(location, type);
    int value = fromCopy(ast.assignValue(assignment), variable, before);
    int after = context.variable(scope, "new", type);
    int done = context.list.newLabel();
    context.add(ast.newDoWhile(NONE, NONE, NONE));
    context.assign(after, value);
    context.jumpIf(
        context.test(
            scope,
            RuntimeEntry.OMP_ATOMIC_REPLACE,
            context.build.convert(location, context.types.address),
            before,
            after,
            bytes(type)),
        done);
    context.add(ast.newEndDo(NONE, NONE));
    context.list.placeHere(done, context.position);
    return new DataEnvironment.Pair(before, after);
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
