package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.ArrayPlace;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.Effects;
import org.jflang.flang1.analysis.IfStmt;
import org.jflang.flang1.analysis.LoopAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.Reduction;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.options.VectorMachine;

/** The part of the {@link LoopCostModel} that knows what the order of a nest's loops costs. */
final class LocalityModel {
  /** Per reference and trip, in about the time of a load from the first cache. */
  private static final int NEIGHBOUR = 1;

  private static final int NEAR = 3;
  private static final int FAR = 8;

  /** Far, and its subscript must be loaded or worked out first. */
  private static final int LOOKED_UP = FAR + NEAR;

  /** For a loop whose trips wait for each other. */
  private static final int RECURRENCE = 4;

  /** LLVM unrolls a loop of no more constant trips, and then vectorises the one around it. */
  private static final int UNROLLED_TRIPS = 8;

  /** A loop with fewer trips is not worth having innermost. */
  static final int LEAST_INNER_TRIPS = 8;

  private final Compilation comp;
  private final LoopAnalyses analyses;
  private final VectorMachine machine;

  LocalityModel(Compilation comp, LoopAnalyses analyses, VectorMachine machine) {
    this.comp = comp;
    this.analyses = analyses;
    this.machine = machine;
  }

  /**
   * A quick test, before any analysis: whether a first subscript in some inner loop names an index.
   */
  boolean mayBeBetterInside(LoopStmt outer) {
    Ast ast = comp.ast;
    int index = ast.loopControlIndex(ast.loopControl(outer.node));
    Effects effects = analyses.effects(outer);
    return AstWalker.any(
        ast,
        node -> {
          @AstId
          int[] subscripts =
              comp.asd.subscripts(
                  ast.is(node, AstKind.ELEMENT) ? ast.elementSubscripts(node) : NONE);
          for (int dim = 0; dim < subscripts.length - 1; dim++) {
            if (AstWalker.any(
                ast,
                term -> term == index || (effects.assigns(term) && !isIndexInside(outer, term)),
                subscripts[dim])) {
              return true;
            }
          }
          return false;
        },
        Stmt.nodes(outer.body.stream().filter(Stmt::hasLoop).toList()));
  }

  private boolean isIndexInside(LoopStmt outer, @AstId int variable) {
    for (int node : Stmt.nodes(outer.body)) {
      if (comp.ast.is(node, AstKind.LOOP) && Effects.targetOf(comp.ast, node) == variable) {
        return true;
      }
    }
    return false;
  }

  boolean isUnrolled(LoopBounds loop) {
    return loop != null && loop.count().isConstant() && loop.count().constant() <= UNROLLED_TRIPS;
  }

  /** Whether the outermost loop would be better inside one of the others than outside it. */
  boolean shouldGoInside(LoopReferences references, LoopStmt inner) {
    List<MemoryReference> inside = references.in(inner);
    if (inside.isEmpty()
        || isUnrolled(inside.get(0).bounds().get(0))
        || !staysALoop(references, inner)) {
      return false;
    }
    return isBetterThan(references, inner)
        || inner.body.stream().anyMatch(stmt -> shouldGoInsideAny(references, stmt));
  }

  private boolean shouldGoInsideAny(LoopReferences references, Stmt stmt) {
    if (stmt instanceof IfStmt branch) {
      return LoopBuilder.join(branch.then, branch.otherwise).stream()
          .anyMatch(arm -> shouldGoInsideAny(references, arm));
    }
    return stmt instanceof LoopStmt loop && shouldGoInside(references, loop);
  }

  private boolean staysALoop(LoopReferences references, Stmt stmt) {
    if (stmt instanceof IfStmt branch) {
      return LoopBuilder.join(branch.then, branch.otherwise).stream()
          .anyMatch(arm -> staysALoop(references, arm));
    }
    return stmt instanceof LoopStmt loop
        && (!isUnrolled(references.bounds(loop))
            || loop.body.stream().anyMatch(inner -> staysALoop(references, inner)));
  }

  /** Whether no loop is left inside one, once LLVM has unrolled the short ones. */
  boolean endsInnermost(LoopReferences references, LoopStmt loop) {
    return loop.body.stream().noneMatch(stmt -> staysALoop(references, stmt));
  }

  /** Whether, for some innermost loop, one further in has a better claim than the outermost. */
  boolean hasRivalInside(LoopReferences references) {
    for (LoopStmt innermost :
        references.all().stream().map(MemoryReference::innermost).distinct().toList()) {
      List<MemoryReference> inside =
          references.all().stream().filter(each -> each.innermost().equals(innermost)).toList();
      for (int level = 1; level < inside.get(0).loops().size() - 1; level++) {
        if (cost(inside, level) < cost(inside, 0)) {
          return true;
        }
      }
    }
    return false;
  }

  private int cost(List<MemoryReference> references, int level) {
    return references.stream().mapToInt(each -> cost(each, level)).sum();
  }

  /** Further out, an exchange pays only if it is as good for every reference. */
  private boolean isBetterThan(LoopReferences references, LoopStmt inner) {
    boolean isInnermost = endsInnermost(references, inner);
    int gain = isInnermost && hasRecurrence(references, inner) ? RECURRENCE : 0;
    Set<Object> counted = new HashSet<>();
    for (MemoryReference reference : references.in(inner)) {
      int saved = cost(reference, reference.loops().indexOf(inner)) - cost(reference, 0);
      if (!isInnermost && saved < 0) {
        return false;
      }
      gain += counted.add(reference.resolved()) ? saved : 0;
    }
    return isInnermost ? gain >= NEAR : gain > 0;
  }

  boolean hasRecurrence(LoopReferences references, LoopStmt loop) {
    if (Reduction.in(comp, loop, analyses.effects(loop)).stream()
        .anyMatch(each -> !each.mayReorder())) {
      return true;
    }
    Dependence dependence = new Dependence(comp, analyses, references);
    List<MemoryReference> inside = references.in(loop);
    for (MemoryReference store : inside.stream().filter(MemoryReference::isWrite).toList()) {
      int level = store.loops().indexOf(loop);
      for (MemoryReference other : inside) {
        Dependence.Answer answer = dependence.between(store, other, level + 1);
        Affine distance = answer.mayMeet() ? answer.distances().get(level) : null;
        if (distance != null && distance.isConstant() && !distance.is(0)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether a table, or a scalar that is no index, moves a reference with the outermost loop. */
  private boolean isLookedUp(MemoryReference reference) {
    Ast ast = comp.ast;
    LoopStmt loop = reference.loops().get(0);
    int index = Effects.targetOf(ast, loop.node);
    Effects effects = analyses.effects(loop);
    return AstWalker.any(
        ast,
        node ->
            ast.is(node, AstKind.MEMORY)
                ? AstWalker.mentions(ast, node, index)
                : effects.assigns(node) && node != index && !isIndexInside(loop, node),
        ast.memoryAddress(reference.resolved()));
  }

  /** What it costs a reference if the loop at some level goes round fastest. */
  private int cost(MemoryReference reference, int level) {
    LoopBounds loop = reference.bounds().get(level);
    ArrayPlace place = reference.place();
    if (loop == null) {
      return FAR;
    }
    if (!reference.isRegular()) {
      if (level == 0 && isLookedUp(reference)) {
        return LOOKED_UP;
      }
      return AstWalker.mentions(comp.ast, reference.resolved(), loop.index()) ? FAR : 0;
    }
    int cost = 0;
    for (int dim = 0; dim < place.array().rank(); dim++) {
      long slope = Math.abs(place.subscripts().get(dim).coefficient(loop.index()) * loop.step());
      Affine stride = place.array().strides().get(dim);
      if (slope != 0) {
        boolean isNear = stride.isConstant() && slope * stride.constant() <= machine.vectorBytes();
        cost = dim == 0 && slope == 1 ? NEIGHBOUR : isNear ? NEAR : FAR + dim;
      }
    }
    return cost;
  }

  /**
   * The references of a nest inside the outermost loop that each of its trips reads again, and that
   * move with both of the two loops: a matrix that may not stay in the cache.
   */
  List<MemoryReference> matricesReadAgain(LoopReferences references, LoopStmt middle) {
    Set<ArrayPlace.Geometry> seen = new HashSet<>();
    return references.in(middle).stream()
        .filter(each -> each.loops().size() == 3 && each.loops().get(1).equals(middle))
        .filter(each -> each.isRegular() && each.bounds().stream().allMatch(Objects::nonNull))
        .filter(each -> !each.movesWith(0) && each.movesWith(1) && each.movesWith(2))
        .filter(each -> cost(each, 2) == NEIGHBOUR && !isUnrolled(each.bounds().get(2)))
        .filter(each -> seen.add(each.place().array()))
        .toList();
  }

  /** How many bytes of such matrices one tile may hold. */
  long tileBytes() {
    return VectorMachine.SECOND_CACHE_BYTES / 2;
  }

  /** How many trips of an outer loop share the loads of such a matrix, as registers allow. */
  int blockedTrips() {
    return machine.vectorRegisters() / 8;
  }
}
