package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.AstSet;

/**
 * Puts the operands that expansion has saved back into the statement that they belong to, so that a
 * pass sees it as it was written.
 *
 * <pre>
 * t = a(i); u = s; s = max(abs(t), u)        s = max(abs(a(i)), s)
 * </pre>
 */
final class SavedOperands {
  private final Compilation comp;
  private final Ast ast;
  private final AstWalker.NodeTest isUsedLater;

  /** How many statements name each scalar. */
  private final AstMap<Integer> uses = new AstMap<>();

  private SavedOperands(Compilation comp, List<Stmt> body, AstWalker.NodeTest isUsedLater) {
    this.isUsedLater = isUsedLater;
    this.comp = comp;
    ast = comp.ast;
    Stmt.forEach(body, stmt -> count(stmt, uses));
  }

  /** The body of a loop that has no jumps. */
  static List<Stmt> restored(Compilation comp, LoopAnalyses analyses, LoopStmt loop) {
    return new SavedOperands(comp, loop.body, scalar -> analyses.isLiveAfter(loop, scalar))
        .restore(loop.body);
  }

  private void count(Stmt stmt, AstMap<Integer> counts) {
    for (int scalar : AstWalker.all(ast, node -> ast.is(node, AstKind.IDENT), stmt.node)) {
      counts.put(scalar, counts.containsKey(scalar) ? counts.get(scalar) + 1 : 1);
    }
  }

  private List<Stmt> restore(List<Stmt> statements) {
    List<Stmt> result = new ArrayList<>();
    int first = 0;
    for (int at = 0; at < statements.size(); at++) {
      if (!isSave(statements.get(at)) || at == statements.size() - 1) {
        restore(statements.subList(first, at), statements.get(at), result);
        first = at + 1;
      }
    }
    return result;
  }

  private void restore(List<Stmt> saves, Stmt user, List<Stmt> result) {
    AstMap<Integer> here = new AstMap<>();
    saves.forEach(save -> count(save, here));
    count(user, here);
    Cloner values = new Cloner(comp);
    AstSet assigned = new AstSet();
    boolean areSingle = saves.stream().allMatch(save -> assigned.add(ast.assignTarget(save.node)));
    for (Stmt save : saves) {
      int variable = ast.assignTarget(save.node);
      if (areSingle
          && here.get(variable).equals(uses.get(variable))
          && !isUsedLater.test(variable)) {
        values.replace(variable, values.copy(ast.assignValue(save.node)));
      } else {
        result.addAll(values.copy(List.of(save)));
      }
    }
    if (user instanceof IfStmt branch) {
      result.add(
          new IfStmt(
              branch.row,
              values.copy(branch.node),
              restore(branch.then),
              restore(branch.otherwise),
              branch.endRow));
    } else {
      result.addAll(values.copy(List.of(user)));
    }
  }

  private boolean isSave(Stmt stmt) {
    int target = ast.is(stmt.node, AstKind.ASSIGN) ? ast.assignTarget(stmt.node) : NONE;
    return ast.is(target, AstKind.IDENT)
        && comp.constancy.settled(ast.identSym(target))
        && !ast.has(ast.assignValue(stmt.node), AstFlag.CALLS)
        && !AstWalker.mentions(ast, ast.assignValue(stmt.node), target);
  }
}
