package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;

/**
 * The user's statements inside a construct: they get its STD flag, and must not branch out of it.
 */
final class StructuredBlock {
  private final DirectiveContext context;
  private final CheckClauses clauses;
  private final Ast ast;
  private final Std std;

  StructuredBlock(DirectiveContext context, CheckClauses clauses) {
    this.context = context;
    this.clauses = clauses;
    ast = context.ast;
    std = context.comp.std;
  }

  void check(Runnable statements) {
    Body body = context.list.body();
    int before = body.last();
    int position = context.position;
    statements.run();
    context.position = position;
    context.list.flushLabel();
    SymSet inside = new SymSet();
    for (OpenMpConstruct construct : context.open) {
      inside.add(construct.end);
    }
    for (int stmt = std.next(before); stmt != NONE; stmt = std.next(stmt)) {
      inside.add(std.label(stmt));
    }
    inside.add(NONE);
    for (int stmt = std.next(before); stmt != NONE; stmt = std.next(stmt)) {
      mark(stmt);
      if (leaves(std.ast(stmt), inside)) {
        context.messages.leavesConstruct(std.position(stmt), clauses.leaf.title());
        std.setAst(stmt, ast.newContinue(NONE, NONE));
      }
    }
  }

  private void mark(@StdId int stmt) {
    if (clauses.leaf == LeafDirective.CRITICAL) {
      std.set(stmt, StdFlag.CRITICAL);
    }
    for (OpenMpConstruct construct : context.open) {
      if (construct.leaf.isRegion()) {
        std.set(stmt, construct.leaf == LeafDirective.PARALLEL ? StdFlag.PARALLEL : StdFlag.TASK);
      }
    }
  }

  private boolean leaves(@AstId int statement, SymSet inside) {
    SymList targets = new SymList();
    switch (ast.kind(statement)) {
      case RETURN -> {
        return true;
      }
      case GOTO -> targets.add(ast.gotoLabel(statement));
      case ARITHMETIC_IF ->
          targets.addAll(
              new @SymId int[] {
                ast.arithmeticIfNegative(statement),
                ast.arithmeticIfZero(statement),
                ast.arithmeticIfPositive(statement)
              });
      case IO ->
          targets.addAll(
              new @SymId int[] {
                ast.ioOnError(statement), ast.ioOnEnd(statement), ast.ioOnEndOfRecord(statement)
              });
      case SWITCH ->
          ast.forEachChild(
              statement,
              child ->
                  targets.add(
                      ast.is(child, AstKind.SWITCH_CASE) ? ast.switchCaseLabel(child) : NONE));
      case EVALUATE ->
          ast.forEachChild(
              ast.evaluateCall(statement),
              child ->
                  targets.add(ast.is(child, AstKind.LABEL_REF) ? ast.labelRefLabel(child) : NONE));
      default -> {}
    }
    for (int target : targets.toArray()) {
      if (!inside.contains(target)) {
        return true;
      }
    }
    return false;
  }
}
