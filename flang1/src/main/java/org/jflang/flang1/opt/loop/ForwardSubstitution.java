package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;

/**
 * Puts the definitions of a loop's integer and address variables in the place of their uses, and
 * drops those that are then unused. What is left of the body can be taken apart more freely.
 */
final class ForwardSubstitution {
  private final Compilation comp;
  private final Ast ast;
  private final LoopAnalyses analyses;

  ForwardSubstitution(Compilation comp, LoopAnalyses analyses) {
    this.comp = comp;
    this.analyses = analyses;
    ast = comp.ast;
  }

  /** For a loop that has no jumps. */
  LoopStmt apply(LoopStmt loop, Definitions before) {
    Effects inside = analyses.effects(loop.body);
    List<Stmt> body = substituted(loop.body, before.throughout(List.of(loop)), inside);
    for (int size = -1; size != Stmt.size(body); ) {
      size = Stmt.size(body);
      body = withoutUnused(body, analyses.effects(body), loop);
    }
    return loop.withBody(body);
  }

  private List<Stmt> substituted(List<Stmt> statements, Definitions here, Effects inside) {
    List<Stmt> all = new ArrayList<>();
    for (Stmt stmt : statements) {
      int target = Effects.targetOf(ast, stmt.node);
      Cloner cloner =
          new Cloner(
              comp,
              node ->
                  ast.is(node, AstKind.IDENT) && inside.assigns(node) ? here.resolve(node) : NONE);
      int node = rewritten(stmt.node, target, cloner);
      if (stmt instanceof LoopStmt loop) {
        all.add(
            loop.withHead(node)
                .withBody(substituted(loop.body, here.throughout(List.of(loop)), inside)));
      } else if (stmt instanceof IfStmt branch) {
        all.add(
            new IfStmt(
                branch.row,
                node,
                substituted(branch.then, here.fork(), inside),
                substituted(branch.otherwise, here.fork(), inside),
                branch.endRow));
      } else if (!ast.is(node, AstKind.CONFORMANCE)) {
        all.add(new SimpleStmt(stmt.row, node, NONE));
      }
      here.pass(stmt);
    }
    return all;
  }

  /** A scalar that the statement assigns keeps its name there, and only there. */
  private @AstId int rewritten(@AstId int statement, @AstId int target, Cloner cloner) {
    if (ast.is(statement, AstKind.LOOP)) {
      int control = ast.loopControl(statement);
      return ast.newLoop(
          NONE,
          NONE,
          ast.newLoopControl(
              NONE,
              NONE,
              target,
              cloner.copy(ast.loopControlFirst(control)),
              cloner.copy(ast.loopControlLast(control)),
              cloner.copy(ast.loopControlStep(control))),
          ast.loopOrder(statement));
    }
    return ast.is(statement, AstKind.ASSIGN) && ast.is(target, AstKind.IDENT)
        ? ast.newAssign(NONE, NONE, target, cloner.copy(ast.assignValue(statement)))
        : cloner.copy(statement);
  }

  private List<Stmt> withoutUnused(List<Stmt> statements, Effects whole, LoopStmt outer) {
    List<Stmt> kept = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop) {
        kept.add(loop.withBody(withoutUnused(loop.body, whole, outer)));
      } else if (stmt instanceof IfStmt branch) {
        kept.add(
            branch.withArms(
                withoutUnused(branch.then, whole, outer),
                withoutUnused(branch.otherwise, whole, outer)));
      } else {
        int target = ast.is(stmt.node, AstKind.ASSIGN) ? ast.assignTarget(stmt.node) : NONE;
        if (!ast.is(target, AstKind.IDENT)
            || ast.has(ast.assignValue(stmt.node), AstFlag.CALLS)
            || whole.reads(target)
            || analyses.isLiveAfter(outer, target)) {
          kept.add(stmt);
        }
      }
    }
    return kept;
  }
}
