package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.MissedReasons;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.Optimization;

/** A pass that looks at each loop of a procedure, outer ones first, and may replace it. */
abstract class LoopPass {
  /** The most loops of one procedure that a pass may replace with longer code. */
  private static final int MOST_GROWN = 300;

  protected final Compilation comp;
  protected final Ast ast;
  protected final LoopAnalyses analyses;
  protected final LoopBuilder make;
  protected final LoopCostModel costs;
  protected final Ops ops;

  private final Optimization optimization;
  private final Set<Stmt> finished = new HashSet<>();
  private boolean hasChanged;
  private int applications;

  protected LoopPass(Optimization optimization, Compilation comp, Aliasing aliasing, Body body) {
    this.optimization = optimization;
    this.comp = comp;
    ast = comp.ast;
    ops = new Ops(comp);
    analyses = new LoopAnalyses(comp, aliasing, body);
    make = new LoopBuilder(comp, ops, body.procedure());
    costs = new LoopCostModel(comp, analyses);
  }

  /**
   * May change the list from a statement on. The walk then looks at what is in that place now.
   *
   * @param before what holds at that statement
   * @return whether anything has changed
   */
  protected abstract boolean transform(List<Stmt> siblings, int at, Definitions before);

  protected final void run() {
    List<Stmt> result = visit(analyses.tree.statements, analyses.atEntry());
    if (hasChanged) {
      analyses.tree.write(result);
    }
  }

  /** Gives the list itself if nothing in it has changed. */
  protected final List<Stmt> visit(List<Stmt> statements, Definitions here) {
    if (!Stmt.hasLoop(statements)) {
      return statements;
    }
    List<Stmt> siblings = new ArrayList<>(statements);
    int at = 0;
    while (at < siblings.size()) {
      Stmt stmt = siblings.get(at);
      if (!finished.contains(stmt) && !isPastBudget(stmt)) {
        if (transform(siblings, at, here)) {
          hasChanged = true;
          continue;
        }
        siblings.set(at, visitInside(stmt, here));
      }
      here.pass(stmt);
      at++;
    }
    return siblings.equals(statements) ? statements : siblings;
  }

  private boolean isPastBudget(Stmt stmt) {
    if (applications < MOST_GROWN || !optimization.has(Optimization.Trait.GROWS_CODE)) {
      return false;
    }
    if (stmt.hasLoop()) {
      comp.optimizations.missed(
          optimization, comp.std.position(stmt.row), MissedReasons::missedForBudget);
    }
    return true;
  }

  private Stmt visitInside(Stmt stmt, Definitions here) {
    if (stmt instanceof LoopStmt loop) {
      List<Stmt> body = visit(loop.body, here.throughout(List.of(loop)));
      return body.equals(loop.body) ? loop : loop.withBody(body);
    }
    if (stmt instanceof IfStmt branch) {
      List<Stmt> then = visit(branch.then, here.fork());
      List<Stmt> otherwise = visit(branch.otherwise, here.fork());
      return then.equals(branch.then) && otherwise.equals(branch.otherwise)
          ? branch
          : branch.withArms(then, otherwise);
    }
    return stmt;
  }

  /** Puts statements in the place of those from one position up to another. */
  protected static void replace(List<Stmt> siblings, int from, int to, List<Stmt> replacing) {
    siblings.subList(from, to).clear();
    siblings.addAll(from, replacing);
  }

  /** Keeps the walk out of some statements. */
  protected final List<Stmt> finish(List<Stmt> statements) {
    finished.addAll(statements);
    return statements;
  }

  /** The original loop, as the version for when a condition fails. */
  protected final List<Stmt> fallback(LoopStmt original, RuntimeCondition condition) {
    return condition.isAlways() ? List.of() : finish(List.of(original));
  }

  /** The gate for a transformation that is legal and wanted. */
  protected final boolean tryApply(Stmt at) {
    applications++;
    return comp.optimizations.tryApply(optimization, comp.std.position(at.row));
  }

  /** Says, for {@code -Mneginfo}, that a reference depends on another. */
  protected final void missedFor(Stmt at, MemoryReference reference) {
    String name = nameOf(reference.memory());
    comp.optimizations.missed(
        optimization,
        comp.std.position(at.row),
        (reasons, position, pass) -> reasons.missedForDependence(position, pass, name));
  }

  /** An IDENT or a MEMORY, as a remark names it. */
  protected final String nameOf(@AstId int lvalue) {
    int variable = analyses.aliasing.variableOf(lvalue);
    return variable == NONE ? "a temporary" : "'" + comp.syms.name(variable) + "'";
  }

  /**
   * An innermost counted loop that may be worth vectors, with IF constructs in place of its jumps
   * and with its saved operands restored. Null for any other statement.
   */
  protected final LoopStmt vectorCandidate(Stmt stmt) {
    if (!(stmt instanceof LoopStmt loop)
        || !loop.isInnermost()
        || !ast.is(loop.node, AstKind.LOOP)
        || !costs.isShortEnough(loop)
        || make.hasHint(loop, LoopAdvice.DO_NOT_VECTORIZE)
        || analyses.effects(loop).isOpaque()
        || analyses.effects(loop).hasEntry()) {
      return null;
    }
    List<Stmt> body =
        analyses.effects(loop).isStraight() ? loop.body : ForwardJumps.removed(ast, loop.body);
    return body == null
        ? null
        : loop.withBody(SavedOperands.restored(comp, analyses, loop.withBody(body)));
  }

  /**
   * Such trips may not be promised independent: ILM leaves out of that promise only the stores to a
   * variable's own address.
   */
  protected final boolean assignsSharedScalar(Effects effects) {
    for (int scalar : effects.assignedScalars()) {
      if (comp.syms.container(ast.identSym(scalar)) != NONE) {
        return true;
      }
    }
    return false;
  }

  /** Whether a loop tells all that it does, and counts in ones through enough trips. */
  protected final boolean suitsStrips(LoopReferences references, LoopStmt loop) {
    LoopBounds bounds = references.bounds(loop);
    return bounds != null
        && bounds.hasUnitStep()
        && references.tellAll()
        && !costs.vectors.isShort(references, loop);
  }
}
