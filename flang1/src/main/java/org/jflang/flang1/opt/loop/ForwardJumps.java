package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.SymId;

/**
 * Turns CYCLE, and other jumps that skip some statements, into IF constructs.
 *
 * <pre>
 *    if (a(i) == 0) go to 10        if (a(i) == 0) then
 *    b(i) = 1/a(i)                  else
 * 10 continue                         b(i) = 1/a(i)
 * </pre>
 */
final class ForwardJumps {
  private ForwardJumps() {}

  /** The same statements with no jump or label, or null. Nothing else may jump into them. */
  static List<Stmt> removed(Ast ast, List<Stmt> statements) {
    List<Stmt> result = structured(ast, statements);
    boolean jumps =
        AstWalker.any(
            ast,
            node -> ast.is(node, AstKind.GOTO) || ast.is(node, AstKind.SWITCH),
            Stmt.nodes(result));
    return jumps
        ? null
        : LoopBuilder.rewritten(result, stmt -> labelOf(stmt) == NONE ? null : List.of());
  }

  private static List<Stmt> structured(Ast ast, List<Stmt> statements) {
    List<Stmt> list = new ArrayList<>(statements);
    for (int at = 0; at < list.size(); at++) {
      if (!(list.get(at) instanceof IfStmt branch)) {
        continue;
      }
      List<Stmt> then = branch.then;
      List<Stmt> otherwise = branch.otherwise;
      int last = then.isEmpty() ? NONE : then.get(then.size() - 1).node;
      int end = at + 1;
      while (ast.is(last, AstKind.GOTO)
          && end < list.size()
          && labelOf(list.get(end)) != ast.gotoLabel(last)) {
        end++;
      }
      if (ast.is(last, AstKind.GOTO) && end < list.size()) {
        // The skipped statements may jump to the same label.
        otherwise = LoopBuilder.join(otherwise, list.subList(at + 1, end + 1));
        then = then.subList(0, then.size() - 1);
        list.subList(at + 1, end).clear();
      }
      list.set(at, branch.withArms(structured(ast, then), structured(ast, otherwise)));
    }
    return list;
  }

  private static @SymId int labelOf(Stmt stmt) {
    return stmt instanceof SimpleStmt simple ? simple.label : NONE;
  }
}
