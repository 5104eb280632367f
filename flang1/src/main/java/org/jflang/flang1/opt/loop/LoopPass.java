package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.KeptAnalyses;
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
  /** In a procedure with loops on more statements, the costly passes see only deep nests. */
  private static final int MOST_LOOPS = 600;

  private static final int DEEP_NEST = 3;

  /** Even of those, one pass changes only so many. */
  private static final int MOST_APPLICATIONS = 100;

  protected final Compilation comp;
  protected final Ast ast;
  protected final LoopAnalyses analyses;
  protected final LoopBuilder make;
  protected final LoopCostModel costs;
  protected final Ops ops;

  private final Optimization optimization;
  private final KeptAnalyses kept;
  private final Set<Stmt> finished = new HashSet<>();
  private boolean hasChanged;
  private int applications;
  private boolean isCrowded;
  private boolean isInDeepNest;

  protected LoopPass(Optimization optimization, Compilation comp, KeptAnalyses kept, Body body) {
    this.optimization = optimization;
    this.comp = comp;
    ast = comp.ast;
    ops = new Ops(comp);
    this.kept = kept;
    analyses = kept.of(body);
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
    isCrowded = isCrowded();
    List<Stmt> result = visit(analyses.tree.statements, analyses.atEntry());
    if (hasChanged) {
      kept.rewrite(analyses, result);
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
      if (!finished.contains(stmt) && !isLeftAlone(stmt)) {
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

  /** Loops are counted by their places in the source, so that versions of one count once. */
  private boolean isCrowded() {
    if (!optimization.has(Optimization.Trait.GROWS_CODE)
        && optimization != Optimization.LOOP_FUSION) {
      return false;
    }
    Set<Integer> places = new HashSet<>();
    Stmt.forEach(
        analyses.tree.statements,
        stmt -> {
          if (stmt instanceof LoopStmt loop && loop.isInnermost()) {
            places.add(comp.std.position(loop.row));
          }
        });
    return places.size() > MOST_LOOPS;
  }

  /** Whether a statement of a crowded procedure is left to LLVM. */
  private boolean isLeftAlone(Stmt stmt) {
    if (!isCrowded || isInDeepNest || !(stmt instanceof LoopStmt) || !costs.isShortEnough(stmt)) {
      return false;
    }
    if (depthOf(stmt) >= DEEP_NEST && applications < MOST_APPLICATIONS) {
      return false;
    }
    comp.optimizations.missed(
        optimization, comp.std.position(stmt.row), MissedReasons::missedForManyLoops);
    return true;
  }

  private static int depthOf(Stmt stmt) {
    List<Stmt> inside =
        stmt instanceof LoopStmt loop
            ? loop.body
            : stmt instanceof IfStmt branch
                ? LoopBuilder.join(branch.then, branch.otherwise)
                : List.of();
    return inside.stream().mapToInt(LoopPass::depthOf).max().orElse(0)
        + (stmt instanceof LoopStmt ? 1 : 0);
  }

  private Stmt visitInside(Stmt stmt, Definitions here) {
    if (stmt instanceof LoopStmt loop) {
      boolean wasInDeepNest = isInDeepNest;
      isInDeepNest |= isCrowded && costs.isShortEnough(loop);
      List<Stmt> body = visit(loop.body, here.throughout(List.of(loop)));
      isInDeepNest = wasInDeepNest;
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
