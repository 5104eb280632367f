package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Directives;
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
  private final Directive leaf;
  private final Ast ast;
  private final Std std;

  StructuredBlock(DirectiveContext context, Directive leaf) {
    this.context = context;
    this.leaf = leaf;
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
    Set<StdFlag> flags = EnumSet.noneOf(StdFlag.class);
    context.open.forEach(construct -> flagOf(construct.leaf).ifPresent(flags::add));
    for (int stmt = std.next(before); stmt != NONE; stmt = std.next(stmt)) {
      for (StdFlag flag : flags) {
        std.set(stmt, flag);
      }
    }
    checkJumps(before, body.last());
  }

  /** For the statements after one, up to and including another. */
  void checkJumps(@StdId int before, @StdId int last) {
    SymSet inside = new SymSet();
    inside.add(NONE);
    for (int stmt = last; stmt != before; stmt = std.previous(stmt)) {
      inside.add(std.label(stmt));
    }
    for (int stmt = std.next(before); stmt != std.next(last); stmt = std.next(stmt)) {
      if (leaves(std.ast(stmt), inside)) {
        context.messages.leavesConstruct(std.position(stmt), Directives.fullTitle(leaf));
        std.setAst(stmt, ast.newContinue(NONE, NONE));
      }
    }
  }

  private static Optional<StdFlag> flagOf(Directive leaf) {
    return Optional.ofNullable(
        switch (leaf) {
          case PARALLEL -> StdFlag.PARALLEL;
          case TASK, TASKLOOP -> StdFlag.TASK;
          case CRITICAL -> StdFlag.CRITICAL;
          case ATOMIC -> StdFlag.ATOMIC;
          default -> null;
        });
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
