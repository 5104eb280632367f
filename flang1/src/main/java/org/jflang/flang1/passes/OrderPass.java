package org.jflang.flang1.passes;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Std;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymList;

/**
 * Makes the order of evaluation explicit, so that later passes may put code before any statement.
 * Labels move to statements of their own; ELSE IF, DO WHILE and DO CONCURRENT become plain branches
 * and loops; and each statement learns which BLOCK it is in.
 */
public final class OrderPass {
  private final Compilation comp;
  private final Ast ast;
  private final Std std;
  private final Body body;

  /** For each open IF or DO construct, what must follow its last statement. */
  private final Deque<Deque<Consumer<@StdId Integer>>> endings = new ArrayDeque<>();

  public OrderPass(Compilation comp, Body body) {
    this.comp = comp;
    this.body = body;
    ast = comp.ast;
    std = comp.std;
  }

  public void run() {
    SymList blocks = new SymList();
    blocks.add(NONE);
    for (int stmt : body.statements()) {
      int node = std.ast(stmt);
      std.setBlock(stmt, blocks.last());
      separateLabel(stmt);
      switch (ast.kind(node)) {
        case BLOCK -> blocks.add(ast.blockScope(node));
        case END_BLOCK -> blocks.removeLast();
        case IF_THEN -> endings.push(new ArrayDeque<>());
        case DO -> {
          endings.push(new ArrayDeque<>());
          std.setAst(stmt, ast.newLoop(NONE, NONE, ast.doControl(node), LoopOrder.SEQUENTIAL));
        }
        case ELSE_IF -> elseIf(stmt, ast.elseIfCondition(node));
        case DO_WHILE -> doWhile(stmt, ast.doWhileCondition(node));
        case DO_CONCURRENT -> doConcurrent(stmt, node);
        case END_IF, END_DO -> endings.pop().forEach(ending -> ending.accept(stmt));
        default -> {}
      }
    }
  }

  private void separateLabel(@StdId int stmt) {
    int label = std.label(stmt);
    if (label != NONE && !ast.is(std.ast(stmt), AstKind.CONTINUE)) {
      int carrier = ast.newContinue(NONE, NONE);
      std.setLabel(stmt, NONE);
      body.label(
          stmt == body.first() ? body.addAfter(stmt, carrier) : body.addBefore(stmt, carrier),
          label);
    }
  }

  private void elseIf(@StdId int stmt, @AstId int condition) {
    body.addBefore(stmt, ast.newElse(NONE, NONE));
    std.setAst(stmt, ast.newIfThen(NONE, NONE, condition));
    closeBeforeEnd(ast.newEndIf(NONE, NONE));
  }

  private void closeBeforeEnd(@AstId int closer) {
    endings.element().push(end -> body.addBefore(end, closer));
  }

  private void doWhile(@StdId int stmt, @AstId int condition) {
    endings.push(new ArrayDeque<>());
    if (condition == NONE) {
      return;
    }
    int exit = comp.symbols.newLabel(body.procedure());
    std.setAst(stmt, ast.newDoWhile(NONE, NONE, NONE));
    int test =
        body.addAfter(stmt, ast.newIfThen(NONE, NONE, comp.build.unary(Operator.LNOT, condition)));
    body.addAfter(body.addAfter(test, ast.newGoto(NONE, NONE, exit)), ast.newEndIf(NONE, NONE));
    endings
        .element()
        .push(end -> body.label(body.addAfter(end, ast.newContinue(NONE, NONE)), exit));
  }

  /** The first index varies fastest, as it does in an array. */
  private void doConcurrent(@StdId int stmt, @AstId int node) {
    endings.push(new ArrayDeque<>());
    AstList loops = new AstList();
    for (int control : comp.astli.items(ast.doConcurrentControls(node))) {
      int first = saveBefore(stmt, ast.loopControlFirst(control));
      int last = saveBefore(stmt, ast.loopControlLast(control));
      int step = saveBefore(stmt, ast.loopControlStep(control));
      loops.add(
          ast.newLoop(
              NONE,
              NONE,
              ast.newLoopControl(NONE, NONE, ast.loopControlIndex(control), first, last, step),
              LoopOrder.ANY_ORDER));
    }
    std.setAst(stmt, loops.removeLast());
    int innermost = stmt;
    while (!loops.isEmpty()) {
      innermost = body.addAfter(innermost, loops.removeLast());
      closeBeforeEnd(ast.newEndDo(NONE, NONE));
    }

    if (ast.doConcurrentMask(node) != NONE) {
      body.addAfter(innermost, ast.newIfThen(NONE, NONE, ast.doConcurrentMask(node)));
      closeBeforeEnd(ast.newEndIf(NONE, NONE));
    }
  }

  private @AstId int saveBefore(@StdId int stmt, @AstId int expr) {
    if (expr == NONE || ast.alias(expr) != NONE) {
      return expr;
    }
    int saved = comp.build.ident(comp.symbols.temporary("limit", ast.type(expr), body.procedure()));
    comp.constancy.setSettled(ast.identSym(saved), true);
    body.addBefore(stmt, ast.newAssign(NONE, NONE, saved, expr));
    return saved;
  }
}
