package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.SymSet;

/**
 * Divides the body of a loop whose trips are to be the lanes of a vector. What is *uniform*, the
 * same in all lanes, is done once; each run of the other statements is done for every lane.
 */
final class LaneSchedule {
  sealed interface Step permits Uniform, SharedLoop, SharedIf, Run {}

  record Uniform(Stmt assignment) implements Step {}

  record SharedLoop(LoopStmt loop, List<Step> body) implements Step {}

  record SharedIf(IfStmt branch, List<Step> then, List<Step> otherwise) implements Step {}

  /**
   * @param isSerial whether the lanes take turns, since it holds a loop of each lane's own, or a
   *     scalar that passes from trip to trip
   */
  record Run(List<Stmt> statements, boolean isSerial) implements Step {}

  final List<Stmt> body;
  final List<Step> steps;
  final List<Run> runs = new ArrayList<>();

  private final Ast ast;
  private final LoopAnalyses analyses;
  private final SymSet workArrays;
  private final AstSet carried;
  private final AstSet varying = new AstSet();
  private boolean hasGrown;

  /**
   * @param workArrays those of which each lane has a copy
   * @param carried the scalars that pass from trip to trip
   */
  LaneSchedule(
      LoopPass pass, @AstId int index, List<Stmt> body, SymSet workArrays, AstSet carried) {
    this.body = body;
    this.workArrays = workArrays;
    this.carried = carried;
    ast = pass.ast;
    analyses = pass.analyses;
    varying.add(index);
    for (int scalar : carried.toArray()) {
      varying.add(scalar);
    }
    do {
      hasGrown = false;
      spread(body, false);
    } while (hasGrown);
    steps = divide(body);
  }

  /** Whether an expression may differ between the lanes. */
  boolean varies(@AstId int... exprs) {
    return AstWalker.any(ast, node -> varying.contains(node) || isInWorkArray(node), exprs);
  }

  boolean isInWorkArray(@AstId int node) {
    return ast.is(node, AstKind.MEMORY)
        && !ast.memoryIsDescriptor(node)
        && workArrays.contains(ast.memoryVariable(node));
  }

  /** Whether each carried scalar is used by one run, which each trip makes once. */
  boolean keepsCarriedScalarsInOrder() {
    for (int scalar : carried.toArray()) {
      List<Run> users =
          runs.stream().filter(run -> analyses.effects(run.statements).uses(scalar)).toList();
      if (users.size() != 1 || !steps.contains(users.get(0))) {
        return false;
      }
    }
    return true;
  }

  private void spread(List<Stmt> statements, boolean isConditional) {
    for (Stmt stmt : statements) {
      boolean differs = isConditional || varies(stmt.node);
      int target = Effects.targetOf(ast, stmt.node);
      // The index of a lane's own loop may serve a shared loop elsewhere.
      if (differs
          && ast.is(target, AstKind.IDENT)
          && !(stmt instanceof LoopStmt loop && !analyses.isLiveAfter(loop, target))) {
        hasGrown |= varying.add(target);
      }
      if (stmt instanceof LoopStmt loop) {
        spread(loop.body, differs);
      } else if (stmt instanceof IfStmt branch) {
        spread(branch.then, differs);
        spread(branch.otherwise, differs);
      }
    }
  }

  private List<Step> divide(List<Stmt> statements) {
    List<Step> list = new ArrayList<>();
    List<Stmt> run = new ArrayList<>();
    for (Stmt stmt : statements) {
      int target = Effects.targetOf(ast, stmt.node);
      if (varies(stmt.node) || ast.is(target, AstKind.MEMORY)) {
        if (!run.isEmpty() && isSerial(stmt) != isSerial(run.get(0))) {
          end(run, list);
        }
        run.add(stmt);
      } else if (stmt instanceof LoopStmt loop) {
        end(run, list);
        list.add(new SharedLoop(loop, divide(loop.body)));
      } else if (stmt instanceof IfStmt branch) {
        end(run, list);
        list.add(new SharedIf(branch, divide(branch.then), divide(branch.otherwise)));
      } else {
        // It goes ahead of the run if it can.
        if (AstWalker.any(ast, node -> node == target, Stmt.nodes(run))) {
          end(run, list);
        }
        list.add(new Uniform(stmt));
      }
    }
    end(run, list);
    return list;
  }

  private boolean isSerial(Stmt stmt) {
    return stmt.hasLoop() || AstWalker.any(ast, carried::contains, Stmt.nodes(List.of(stmt)));
  }

  private void end(List<Stmt> statements, List<Step> list) {
    if (!statements.isEmpty()) {
      Run run = new Run(List.copyOf(statements), isSerial(statements.get(0)));
      runs.add(run);
      list.add(run);
      statements.clear();
    }
  }
}
