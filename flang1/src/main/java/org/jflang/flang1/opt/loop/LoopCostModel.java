package org.jflang.flang1.opt.loop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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
import org.jflang.flang1.analysis.TripScalars;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.options.VectorMachine;

/** Decides, for all loop passes, whether a legal transformation pays. */
final class LoopCostModel {
  /** A longer loop is neither analysed nor copied. */
  private static final int MOST_STATEMENTS = 400;

  /** Each test costs code and time, and all of them must succeed. */
  private static final int MOST_RUNTIME_TESTS = 24;

  /** Arrays of no more elements stay in the nearest cache anyway. */
  private static final long CACHED_ELEMENTS = 1024;

  /** Slabs of fewer elements are not worth taking turns for. */
  private static final long LEAST_SLAB = 16;

  /** An inner loop that walks more arrays runs out of registers, and outruns the prefetcher. */
  private static final int MOST_STREAMS = 12;

  /** In the body of a fused innermost loop, and in a whole nest that is unrolled. */
  private static final int MOST_MERGED_STATEMENTS = 48;

  private static final int LEAST_INTERLEAVED_BYTES = 32;
  private static final int MOST_UNROLLED_TRIPS = 8;
  private static final int MOST_ELEMENTS_IN_REGISTERS = 4;

  static final int MOST_RING_SLABS = 9;
  static final int JAMMED_TRIPS = 4;
  static final int LEAST_JAMMED_INNER_TRIPS = 8;

  final VectorMachine machine;
  final LocalityModel locality;
  final VectorCosts vectors;

  private final Compilation comp;
  private final Ast ast;
  private final LoopAnalyses analyses;

  LoopCostModel(Compilation comp, LoopAnalyses analyses) {
    this.comp = comp;
    this.analyses = analyses;
    ast = comp.ast;
    machine =
        comp.dispatches.wide(analyses.procedure)
            ? VectorMachine.AVX2
            : VectorMachine.of(comp.options);
    locality = new LocalityModel(comp, analyses, machine);
    vectors = new VectorCosts(comp, analyses, machine);
  }

  boolean isShortEnough(Stmt stmt) {
    return stmt.size() <= MOST_STATEMENTS;
  }

  boolean mayUnroll(LoopStmt nest) {
    return nest.size() <= MOST_MERGED_STATEMENTS;
  }

  /** Whether a loop holds loops two deep and no deeper, and is short enough to be copied. */
  boolean isMatrixNest(LoopStmt outer) {
    return mayUnroll(outer) && depth(outer.body) == 2;
  }

  private static int depth(List<Stmt> statements) {
    int most = 0;
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop) {
        most = Math.max(most, 1 + depth(loop.body));
      } else if (stmt instanceof IfStmt branch) {
        most = Math.max(most, depth(LoopBuilder.join(branch.then, branch.otherwise)));
      }
    }
    return most;
  }

  /** Whether each trip of a loop, which may be null, reads a matrix again. */
  boolean mayBeTiled(ParallelLoop outer) {
    return outer != null
        && outer.loop.body.stream()
            .anyMatch(
                stmt ->
                    stmt instanceof LoopStmt middle
                        && !locality.matricesReadAgain(outer.references, middle).isEmpty());
  }

  /** Whether a nest will still be short enough for unroll-and-jam once it is blocked. */
  boolean mayBlock(LoopStmt outer) {
    return outer.size() * locality.blockedTrips() <= MOST_MERGED_STATEMENTS;
  }

  /** Whether LLVM will make straight code of a loop, whose bounds may be null. */
  boolean isUnrolledWhole(LoopBounds bounds, LoopStmt loop) {
    return loop.isInnermost() && hasAtMost(bounds, MOST_UNROLLED_TRIPS);
  }

  /** Whether the elements that a loop stores would still fit in registers if it were unrolled. */
  boolean leavesFewScalars(LoopBounds bounds) {
    return hasAtMost(bounds, MOST_ELEMENTS_IN_REGISTERS);
  }

  private static boolean hasAtMost(LoopBounds bounds, int trips) {
    return bounds != null && bounds.count().isConstant() && bounds.count().constant() <= trips;
  }

  /**
   * How many complex values to keep whole in a vector; 0 where their parts are as well apart. In
   * vectors of 16 bytes, taking them apart costs no more than the shuffles of a product.
   */
  int interleavedLanes(@DtypeId int complex) {
    int kind = comp.types.kind(complex);
    return machine.vectorBytes() >= LEAST_INTERLEAVED_BYTES
            && (kind == Float.BYTES || kind == Double.BYTES)
        ? machine.vectorBytes() / (2 * kind)
        : 0;
  }

  boolean areFewTests(int count) {
    return count <= MOST_RUNTIME_TESTS;
  }

  /** Whether one loop may find in a register or in the cache what the other has left. */
  boolean shareData(LoopReferences references, LoopStmt one, LoopStmt other) {
    return !Collections.disjoint(arraysOf(references.in(one)), arraysOf(references.in(other)));
  }

  private Set<ArrayPlace.Geometry> arraysOf(List<MemoryReference> references) {
    return references.stream()
        .filter(reference -> reference.place() != null && reference.place().array().rank() > 0)
        .map(reference -> reference.place().array())
        .collect(Collectors.toSet());
  }

  /**
   * Whether two innermost loops will be vectorised as one, at least as well as they would apart.
   */
  boolean shouldMerge(LoopReferences references, LoopStmt one, LoopStmt other) {
    return one.size() + other.size() <= MOST_MERGED_STATEMENTS
        && arraysOf(references.all()).size() <= MOST_STREAMS
        && isVectorLoop(references, one)
        && isVectorLoop(references, other);
  }

  /** Whether no trip of a loop, which is among the outermost, waits for one before it. */
  private boolean isVectorLoop(LoopReferences references, LoopStmt loop) {
    Effects effects = analyses.effects(loop);
    TripScalars scalars = analyses.scalarsOf(loop);
    List<Reduction> reductions = Reduction.in(comp, loop, effects);
    for (int scalar : effects.assignedScalars()) {
      if (scalar != references.bounds(loop).index()
          && !scalars.isPrivate(scalar)
          && reductions.stream().noneMatch(each -> each.target() == scalar && each.mayReorder())
          && !vectors.isVectorReduction(loop, scalar)) {
        return false;
      }
    }
    Dependence dependence = new Dependence(comp, analyses, references);
    List<MemoryReference> own = references.in(loop);
    for (MemoryReference store : own.stream().filter(MemoryReference::isWrite).toList()) {
      if (!store.isSure() && store.isRegular() && store.movesWith(0)) {
        return false;
      }
      for (MemoryReference other : own) {
        Dependence.Answer answer = dependence.between(store, other, 1);
        if (answer.mayMeet() && !Dependence.isZero(answer.distances().get(0))) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether a nest's data leaves the nearest cache, and its outer trips are long enough. */
  boolean hasLargeSlabs(LoopReferences references, LoopStmt nest) {
    long slab = tripsInside(references, nest.body);
    Affine count = references.bounds(nest).count();
    return !nest.isInnermost()
        && slab >= LEAST_SLAB
        && (!count.isConstant()
            || Math.min(slab, Integer.MAX_VALUE) * count.constant() > CACHED_ELEMENTS);
  }

  /** Nests that run some trips behind each other cannot be divided among threads. */
  boolean mayRunBehind() {
    return !comp.options.has(Switch.AUTO_PARALLEL);
  }

  boolean shouldTakeTurns(LoopReferences references) {
    List<MemoryReference> stores =
        references.all().stream().filter(each -> each.isWrite() && each.place() != null).toList();
    return stores.stream().allMatch(store -> store.place().inBounds())
        || (arraysOf(references.all()).size() <= MOST_STREAMS
            && stores.stream().allMatch(store -> store.isRegular() && store.movesWith(0))
            && references.all().stream()
                .map(MemoryReference::innermost)
                .distinct()
                .allMatch(loop -> waitsForMemory(references, loop)));
  }

  private boolean waitsForMemory(LoopReferences references, LoopStmt innermost) {
    return references.bounds(innermost) != null
        && !locality.hasRecurrence(references, innermost)
        && isLight(innermost);
  }

  /** Whether a nest has no operation that takes much longer than a load. */
  boolean isLight(LoopStmt nest) {
    return !AstWalker.any(ast, node -> vectors.ownWork(node) > 1, Stmt.nodes(nest.body));
  }

  /** Vectors would evaluate such a function for every element, however few need it. */
  boolean sparesFunction(LoopStmt nest) {
    List<Stmt> arms = new ArrayList<>();
    Stmt.forEach(
        nest.body,
        stmt -> {
          if (stmt instanceof IfStmt branch && !branch.hasLoop()) {
            arms.addAll(LoopBuilder.join(branch.then, branch.otherwise));
          }
        });
    return AstWalker.any(ast, vectors::isFunction, Stmt.nodes(arms));
  }

  /** The most trips that any innermost loop makes in all; very many, if that is not known. */
  private long tripsInside(LoopReferences references, List<Stmt> statements) {
    long most = 1;
    for (Stmt stmt : statements) {
      if (stmt instanceof LoopStmt loop) {
        LoopBounds bounds = references.bounds(loop);
        long trips =
            bounds != null && bounds.count().isConstant()
                ? Math.min(bounds.count().constant(), Integer.MAX_VALUE)
                : Integer.MAX_VALUE;
        most = Math.max(most, trips * tripsInside(references, loop.body));
      } else if (stmt instanceof IfStmt branch) {
        most =
            Math.max(
                most, tripsInside(references, LoopBuilder.join(branch.then, branch.otherwise)));
      }
    }
    return Math.min(most, Integer.MAX_VALUE);
  }

  /** Whether one nest waits for a total, so that the other's work could be done meanwhile. */
  boolean fillsWait(LoopStmt one, LoopStmt other) {
    return vectors.waitsForTotal(innermost(one)) || vectors.waitsForTotal(innermost(other));
  }

  private static LoopStmt innermost(LoopStmt nest) {
    List<LoopStmt> loops = nest.perfectNest();
    return loops.get(loops.size() - 1);
  }

  /**
   * Whether one nest, whose work arrays are now scalars, is at least as quick as those that it
   * merges.
   */
  boolean shouldContract(List<Stmt> apart, LoopStmt merged) {
    LoopTiming timing = new LoopTiming(comp, this, LoopTiming.USUAL_TRIPS, branch -> true);
    return isShortEnough(merged) && timing.cycles(List.of(merged)) <= timing.cycles(apart);
  }

  /**
   * Whether two nests only stream through large arrays. One that each trip reads again is for
   * tiling.
   */
  boolean shouldUseRing(LoopPair pair) {
    return hasLargeSlabs(pair.references, pair.first)
        && hasLargeSlabs(pair.references, pair.second)
        && pair.references.all().stream()
            .allMatch(
                use -> !use.isRegular() || use.place().array().rank() < 2 || use.movesWith(0));
  }
}
