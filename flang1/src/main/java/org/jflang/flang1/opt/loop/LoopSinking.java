package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/**
 * Moves a {@link ParallelLoop} below some of the loops inside it. It is distributed over the
 * statements beside those, and a scalar that passes from one piece to another becomes an array.
 */
final class LoopSinking {
  /** With such arrays, the loop runs in strips of so many trips. */
  private static final int STRIP = 512;

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopAnalyses analyses;
  private final LoopBuilder make;
  private final ParallelLoop outer;
  private final @AstId int index;
  private final Predicate<LoopStmt> shouldPass;

  /** The statements that stay together inside a copy of the loop. */
  private final List<List<Stmt>> pieces = new ArrayList<>();

  private final Set<Stmt> passed = new HashSet<>();
  private Cloner expanded;
  private LoopOrder order;

  /** {@code shouldPass} picks the inner loops that are to go outside, if they can. */
  LoopSinking(LoopPass pass, ParallelLoop outer, Predicate<LoopStmt> shouldPass) {
    this.outer = outer;
    this.shouldPass = shouldPass;
    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    analyses = pass.analyses;
    make = pass.make;
    index = outer.bounds.index();
    plan(outer.loop.body, new AstList());
  }

  /** Whether a loop inside goes outside. */
  boolean passes(LoopStmt inner) {
    return passed.contains(inner);
  }

  private void plan(List<Stmt> statements, AstList outerIndices) {
    List<Stmt> piece = null;
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt inner
          && shouldPass.test(inner)
          && mayPass(inner, outerIndices)) {
        passed.add(inner);
        outerIndices.add(outer.references.bounds(inner).index());
        plan(inner.body, outerIndices);
        outerIndices.removeLast();
        piece = null;
      } else if (stmt instanceof IfStmt branch
          && holdsLoopToPass(branch)
          && isAlike(ast.ifThenCondition(branch.node), outerIndices)) {
        passed.add(branch);
        plan(branch.then, outerIndices);
        plan(branch.otherwise, outerIndices);
        piece = null;
      } else {
        if (piece == null) {
          piece = new ArrayList<>();
          pieces.add(piece);
        }
        piece.add(stmt);
      }
    }
  }

  private boolean holdsLoopToPass(IfStmt branch) {
    return LoopBuilder.join(branch.then, branch.otherwise).stream()
        .anyMatch(stmt -> stmt instanceof LoopStmt inner && shouldPass.test(inner));
  }

  /** Whether all trips of the sinking loop would find one value, in one trip of the others. */
  private boolean isAlike(@AstId int expr, AstList outerIndices) {
    return !AstWalker.any(
        ast,
        node ->
            ast.is(node, AstKind.IDENT)
                ? !outerIndices.contains(node) && !outer.isInvariant(node)
                : ast.is(node, AstKind.MEMORY) && outer.references.effects.mayWrite(node),
        expr);
  }

  private boolean mayPass(LoopStmt inner, AstList outerIndices) {
    LoopBounds bounds = outer.references.bounds(inner);
    if (bounds == null) {
      return false;
    }
    int sloping = 0;
    for (int limit : new @AstId int[] {make.first(inner), make.last(inner)}) {
      Affine value = Affine.of(comp, limit);
      long slope = value.coefficient(index);
      sloping += slope == 0 ? 0 : 1;
      if (Math.abs(slope) > 1) {
        return false;
      }
      for (int term : value.terms()) {
        if (term != index && !isAlike(term, outerIndices)) {
          return false;
        }
      }
    }
    // Its index is read only inside it.
    return (sloping == 0 || (sloping == 1 && bounds.hasUnitStep()))
        && !analyses.isLiveAfter(inner, bounds.index());
  }

  /**
   * How many loops the sinking one passes if they form a perfect nest with it, and otherwise 0. Its
   * trips then keep their order in each trip of those, and need not be independent.
   */
  int perfectDepth() {
    List<LoopStmt> nest = outer.loop.perfectNest();
    int depth = passed.size();
    return outer.bounds.step() > 0
            && depth < nest.size()
            && passed.containsAll(nest.subList(1, depth + 1))
        ? depth
        : 0;
  }

  /** Whether some scalar must become an array. */
  boolean expandsScalars() {
    return !scalarsToExpand().isEmpty();
  }

  private AstList scalarsToExpand() {
    AstList scalars = new AstList();
    for (List<Stmt> piece : pieces) {
      Effects effects = analyses.effects(piece);
      TripScalars uses = analyses.scalarsOf(outer.loop.withBody(piece));
      for (int scalar : outer.references.effects.assignedScalars()) {
        if (effects.uses(scalar)
            && !uses.isPrivate(scalar)
            && !isIndex(scalar)
            && !scalars.contains(scalar)) {
          scalars.add(scalar);
        }
      }
    }
    return scalars;
  }

  private boolean isIndex(@AstId int scalar) {
    return scalar == index
        || passed.stream()
            .anyMatch(
                stmt ->
                    stmt instanceof LoopStmt inner
                        && outer.references.bounds(inner).index() == scalar);
  }

  /**
   * Whether {@link #write} may be used: no index of a loop that stays inside has to be expanded.
   */
  boolean isPossible() {
    AstList scalars = scalarsToExpand();
    for (int node : Stmt.nodes(outer.loop.body)) {
      int target = Effects.targetOf(ast, node);
      boolean isLoop = ast.is(node, AstKind.LOOP);
      if (target != NONE && (isLoop ? scalars.contains(target) : isIndex(target))) {
        return false;
      }
    }
    return !passed.isEmpty();
  }

  /**
   * The new loops, with this order for the sunk one. They may run only if the original has trips.
   */
  List<Stmt> write(LoopOrder newOrder) {
    order = newOrder;
    LoopStmt loop = outer.loop;
    boolean rises = outer.bounds.step() > 0;
    Affine low = Affine.of(comp, rises ? make.first(loop) : make.last(loop));
    Affine high = Affine.of(comp, rises ? make.last(loop) : make.first(loop));
    AstList scalars = scalarsToExpand();
    expanded = new Cloner(comp);
    if (scalars.isEmpty()) {
      return write(loop.body, low, high);
    }
    int start = make.variable("strip", comp.types.index);
    for (int scalar : scalars.toArray()) {
      int place = make.value(Affine.term(index).minus(Affine.term(start)));
      expanded.replace(scalar, make.frameElement(ast.type(scalar), STRIP, place));
    }
    List<Stmt> body = new ArrayList<>();
    int end = ops.min(ops.plusConstant(start, STRIP - 1), make.value(high));
    body.addAll(
        write(loop.body, Affine.term(start), Affine.term(make.saved(loop, "end", end, body))));
    int head =
        make.head(
            start,
            make.value(low),
            make.value(high),
            comp.build.index(STRIP),
            LoopOrder.SEQUENTIAL);
    return List.of(new LoopStmt(loop.row, head, body, loop.endRow));
  }

  private List<Stmt> write(List<Stmt> statements, Affine low, Affine high) {
    List<Stmt> code = new ArrayList<>();
    List<Stmt> piece = new ArrayList<>();
    for (Stmt stmt : statements) {
      if (!passed.contains(stmt)) {
        piece.add(stmt);
        continue;
      }
      writePiece(piece, low, high, code);
      code.add(
          stmt instanceof IfStmt branch
              ? branch.withArms(write(branch.then, low, high), write(branch.otherwise, low, high))
              : exchanged((LoopStmt) stmt, low, high));
    }
    writePiece(piece, low, high, code);
    return code;
  }

  private void writePiece(List<Stmt> piece, Affine low, Affine high, List<Stmt> code) {
    if (!piece.isEmpty()) {
      int type = ast.type(index);
      int head = make.head(index, make.value(low, type), make.value(high, type), NONE, order);
      code.add(new LoopStmt(outer.loop.row, head, expanded.copy(piece), outer.loop.endRow));
      piece.clear();
    }
  }

  /** Where a limit moves with the sinking index, it becomes a limit on that index instead. */
  private LoopStmt exchanged(LoopStmt inner, Affine low, Affine high) {
    LoopBounds bounds = outer.references.bounds(inner);
    Affine own = Affine.term(bounds.index());
    @AstId int[] limits = {make.first(inner), make.last(inner)};
    Affine newLow = low;
    Affine newHigh = high;
    for (int end = 0; end < limits.length; end++) {
      Affine limit = Affine.of(comp, limits[end]);
      long slope = limit.coefficient(index);
      if (slope != 0) {
        boolean isUpper = (end == 1) == (bounds.step() > 0);
        boolean raisesLow = isUpper == (slope > 0);
        limits[end] =
            make.value(limit.substitute(index, raisesLow ? high : low), ast.type(bounds.index()));
        int reached = make.value(own.minus(limit.substitute(index, Affine.ZERO)).times(slope));
        if (raisesLow) {
          newLow = Affine.of(comp, ops.max(make.value(low), reached));
        } else {
          newHigh = Affine.of(comp, ops.min(make.value(high), reached));
        }
      }
    }
    int head =
        make.head(bounds.index(), limits[0], limits[1], make.step(inner), LoopOrder.SEQUENTIAL);
    return inner.withHead(head).withBody(write(inner.body, newLow, newHigh));
  }
}
