package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.SimpleStmt;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/**
 * A loop whose body is a row of innermost loops and of statements between them, and whether some of
 * its trips may run side by side.
 */
final class JamCandidate {
  final LoopStmt outer;
  final LoopReferences references;

  /** The statements before a condition, such as {@code x(j) /= 0}, that holds all the loops. */
  final List<Stmt> beforeGuard;

  /** That IF construct, or null. */
  final IfStmt guard;

  /** Each is an inner loop, or the statements between two. */
  final List<List<Stmt>> parts = new ArrayList<>();

  /** The scalars that every outer trip assigns before it reads them, but for inner indices. */
  final AstList privates = new AstList();

  /** The elements that a later outer trip takes up, in the same trip of the same inner loop. */
  final List<MemoryReference> reused = new ArrayList<>();

  /** The reference that made {@link #condition} fail. */
  MemoryReference obstacle;

  private final Compilation comp;
  private final Ast ast;
  private final LoopAnalyses analyses;
  private final Dependence dependence;
  private final Map<Stmt, List<Stmt>> partOf = new HashMap<>();

  JamCandidate(Compilation comp, LoopAnalyses analyses, LoopStmt outer, Definitions before) {
    this.comp = comp;
    this.analyses = analyses;
    this.outer = outer;
    ast = comp.ast;
    references = analyses.references(before, outer);
    dependence = new Dependence(comp, analyses, references);
    guard = guardOf(outer);
    beforeGuard = guard == null ? List.of() : outer.body.subList(0, outer.body.size() - 1);
    List<Stmt> part = null;
    for (Stmt stmt : guard == null ? outer.body : guard.then) {
      if (part == null || stmt.hasLoop() || Stmt.hasLoop(part)) {
        part = new ArrayList<>();
        parts.add(part);
      }
      part.add(stmt);
    }
    for (List<Stmt> each : parts) {
      Stmt.forEach(each, stmt -> partOf.put(stmt, each));
    }
  }

  private static IfStmt guardOf(LoopStmt outer) {
    int last = outer.body.size() - 1;
    return outer.body.get(last) instanceof IfStmt branch
            && branch.otherwise.isEmpty()
            && !Stmt.hasLoop(outer.body.subList(0, last))
        ? branch
        : null;
  }

  /** Whether a loop has the shape of a candidate. */
  static boolean hasShape(LoopStmt outer) {
    return !outer.isInnermost()
        && (guardOf(outer) == null ? outer.body : guardOf(outer).then)
            .stream()
                .allMatch(
                    stmt ->
                        !stmt.hasLoop() || (stmt instanceof LoopStmt loop && loop.isInnermost()));
  }

  /** The inner loop that a part is, or null. */
  static LoopStmt loopOf(List<Stmt> part) {
    return part.get(0) instanceof LoopStmt loop ? loop : null;
  }

  List<LoopStmt> innerLoops() {
    return parts.stream().map(JamCandidate::loopOf).filter(Objects::nonNull).toList();
  }

  /** Whether the loops and the scalars allow the parts of several outer trips to be interleaved. */
  boolean isRegular() {
    if (!references.tellAll()
        || references.effects.hasHint()
        || !hasFixedTrips(outer)
        || !innerLoops().stream().allMatch(this::hasFixedTrips)) {
      return false;
    }
    for (int node : Stmt.nodes(outer.body)) {
      if (ast.is(node, AstKind.TEMPORARY) || ast.is(node, AstKind.RELEASE)) {
        return false;
      }
    }
    TripScalars scalars = analyses.scalarsOf(outer);
    for (int scalar : analyses.effects(outer.body).assignedScalars()) {
      if (innerLoops().stream().anyMatch(loop -> references.bounds(loop).index() == scalar)) {
        if (!isUsedOnlyAsIndex(scalar)) {
          return false;
        }
      } else if (scalars.isPrivate(scalar)
          && (scalars.isAlwaysAssigned(scalar) || !analyses.isLiveAfter(outer, scalar))) {
        privates.add(scalar);
      } else if (!keepsToOnePart(scalar)) {
        return false;
      }
    }
    // When a guard fails, what stands before it has run for several trips, and will run again.
    return references.all().stream()
        .filter(MemoryReference::isWrite)
        .allMatch(store -> partOf.containsKey(store.statement()) && isRounded(store.memory()));
  }

  private boolean hasFixedTrips(LoopStmt loop) {
    LoopBounds bounds = references.bounds(loop);
    return bounds != null
        && bounds.hasUnitStep()
        && comp.types.kind(ast.type(bounds.index())) >= Integer.BYTES
        && references.isInvariant(bounds.first())
        && references.isInvariant(bounds.last());
  }

  private boolean isUsedOnlyAsIndex(@AstId int index) {
    return !isUsedUpToGuard(index)
        && parts.stream()
            .filter(part -> analyses.effects(part).uses(index))
            .map(JamCandidate::loopOf)
            .allMatch(loop -> loop != null && references.bounds(loop).index() == index);
  }

  private boolean isUsedUpToGuard(@AstId int scalar) {
    return guard != null
        && (analyses.effects(beforeGuard).uses(scalar)
            || AstWalker.mentions(ast, guard.node, scalar));
  }

  /** A scalar that passes from trip to trip keeps its order within the statements of one part. */
  private boolean keepsToOnePart(@AstId int scalar) {
    List<List<Stmt>> users =
        parts.stream().filter(part -> analyses.effects(part).uses(scalar)).toList();
    return !isUsedUpToGuard(scalar) && users.size() == 1 && loopOf(users.get(0)) == null;
  }

  private boolean isRounded(@AstId int lvalue) {
    return comp.types.isReal(ast.type(lvalue)) || comp.types.isComplex(ast.type(lvalue));
  }

  /** Whether an inner loop adds to a total of its own outer trip, and waits for each addition. */
  boolean hasRunningTotal() {
    return innerLoops().stream()
        .anyMatch(
            loop ->
                Reduction.in(comp, loop, analyses.effects(loop)).stream()
                    .anyMatch(
                        total ->
                            total.isOrderedTotal()
                                && (ast.is(total.target(), AstKind.MEMORY)
                                    || privates.contains(total.target()))));
  }

  /** Fills {@link #reused}. */
  void findReuse() {
    for (MemoryReference store : references.all()) {
      if (store.isWrite() && !reused.contains(store)) {
        List<MemoryReference> family =
            references.all().stream().filter(other -> areKin(store, other)).toList();
        boolean isTakenUp =
            !family.isEmpty()
                && (!store.movesWith(0)
                    || family.stream().anyMatch(other -> !areAtOnePlace(store, other)));
        if (isTakenUp && family.stream().allMatch(this::isMadeInEveryInnerTrip)) {
          reused.addAll(family);
        }
      }
    }
  }

  private static boolean areAtOnePlace(MemoryReference one, MemoryReference other) {
    return one.place().subscripts().equals(other.place().subscripts());
  }

  private boolean isMadeInEveryInnerTrip(MemoryReference reference) {
    return reference.statement() instanceof SimpleStmt
        && reference.innermost().body.contains(reference.statement());
  }

  /**
   * Whether two references in one inner loop differ only by a constant number of outer trips, and
   * so meet only in the same inner trip.
   */
  private boolean areKin(MemoryReference one, MemoryReference other) {
    if (one.loops().size() != 2
        || !one.loops().equals(other.loops())
        || !one.isRegular()
        || !other.isRegular()
        || !one.movesWith(1)
        || ast.type(one.memory()) != ast.type(other.memory())
        || one.place().offset() != other.place().offset()
        || !one.place().array().equals(other.place().array())) {
      return false;
    }
    for (int dim = 0; dim < one.place().array().rank(); dim++) {
      Affine subscript = one.place().subscripts().get(dim);
      Affine gap = subscript.minus(other.place().subscripts().get(dim));
      boolean isOuter = subscript.coefficient(one.bounds().get(0).index()) != 0;
      if (isOuter
          ? !gap.isConstant() || subscript.coefficient(one.bounds().get(1).index()) != 0
          : !gap.is(0)) {
        return false;
      }
    }
    return true;
  }

  RuntimeCondition condition() {
    return dependence.forAllPairs(this::condition, store -> obstacle = store);
  }

  private RuntimeCondition condition(MemoryReference store, MemoryReference other) {
    List<Stmt> part = partOf.get(store.statement());
    boolean shareAPart = part.equals(partOf.get(other.statement()));
    if (shareAPart && store.loops().size() == 1 && loopOf(part) == null) {
      return RuntimeCondition.ALWAYS;
    }
    if (!shareAPart || other.loops().size() == 1) {
      return dependence.unless(store, other, 1, distances -> Dependence.isZero(distances.get(0)));
    }
    if (reused.contains(store) || reused.contains(other)) {
      // Whatever may touch an element that is kept in a variable must use that variable.
      boolean areKin = areKin(store, other);
      return dependence.unless(
          store, other, 2, distances -> areKin && Dependence.isZero(distances.get(1)));
    }
    return dependence.unless(
        store, other, 2, distances -> distances.stream().anyMatch(Dependence::isZero));
  }

  /** Whether, under {@link #condition}, no trip of a jammed loop uses what another stores. */
  boolean hasIndependentTrips(LoopStmt inner) {
    List<MemoryReference> own = references.in(inner);
    for (MemoryReference store : own.stream().filter(MemoryReference::isWrite).toList()) {
      for (MemoryReference other : own) {
        Dependence.Answer answer = dependence.between(store, other, 2);
        // Where neither distance is 0, the condition keeps the two apart.
        if (answer.mayMeet()
            && Dependence.isZero(answer.distances().get(0))
            && !Dependence.isZero(answer.distances().get(1))) {
          return false;
        }
      }
    }
    return true;
  }
}
