package org.jflang.flang1.opt.loop;

import java.util.List;
import java.util.stream.IntStream;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.ArrayPlace;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopReferences;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopAdvice;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.options.Optimization;

/**
 * Proves or tests that the trips of an innermost loop are independent, where LLVM's own tests would
 * not serve. It tests each pair of streams that it cannot tell apart. Two parts of a complex value,
 * or of a short column, are then found to overlap, and its vector loop never runs. It gives up on a
 * loop over the components of one structure.
 *
 * <pre>
 * do i = 1, n                     if (n &lt;= size(x, 1) .and. the columns j and k are apart) then
 *   x(i, j) = ...   ! complex       do i = 1, n   ! simd
 *   x(i, k) = ...                 else
 *                                   do i = 1, n   ! as written
 * </pre>
 *
 * LLVM then takes no two references to depend on each other, and gathers strided ones of one trip
 * into groups, with the loads early and the stores late. So in such a loop nothing may use what its
 * trip has stored.
 */
public final class IndependenceVersioning extends LoopPass {

  private IndependenceVersioning(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.INDEPENDENCE_VERSIONING, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new IndependenceVersioning(comp, kept, body).run();
  }

  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!(siblings.get(at) instanceof LoopStmt loop)
        || !loop.isInnermost()
        || !ast.is(loop.node, AstKind.LOOP)
        || ast.loopOrder(loop.node) == LoopOrder.SIMD
        || !costs.isShortEnough(loop)
        || analyses.effects(loop).hasHint()) {
      return false;
    }
    LoopReferences references = analyses.references(before, loop);
    LoopBounds bounds = references.bounds(loop);
    if (bounds == null
        || !references.tellAll()
        || costs.isUnrolledWhole(bounds, loop)
        || !defeatsLlvm(references.all())
        || assignsSharedScalar(references.effects)) {
      return false;
    }
    Dependence dependence = new Dependence(comp, analyses, references);
    RuntimeCondition condition =
        dependence.outerTripsAreIndependent(store -> missedFor(loop, store));
    if (!condition.isNever() && !references.all().stream().allMatch(this::staysUngrouped)) {
      condition = condition.and(storesAreLast(dependence, references.all()));
    }
    LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
    if (!versioning.isWorthTesting(condition) || !tryApply(loop)) {
      return false;
    }
    List<Stmt> independent = List.of(make.withOrder(loop, LoopOrder.SIMD));
    List<Stmt> asWritten = List.of(make.withHint(loop, LoopAdvice.DO_NOT_VECTORIZE));
    replace(
        siblings, at, at + 1, finish(versioning.choose(loop, condition, independent, asWritten)));
    return true;
  }

  private boolean defeatsLlvm(List<MemoryReference> all) {
    return all.stream().allMatch(MemoryReference::isRegular)
        && all.stream()
            .filter(MemoryReference::isWrite)
            .anyMatch(store -> all.stream().anyMatch(other -> defeatsLlvm(store, other)));
  }

  private boolean defeatsLlvm(MemoryReference store, MemoryReference other) {
    return needsTest(store, other) && (isInterleaved(store) || areComponents(store, other));
  }

  /** Whether they lie at fixed places in one structure, but not in one array. */
  private boolean areComponents(MemoryReference one, MemoryReference other) {
    int first = one.place().array().base();
    int second = other.place().array().base();
    return !one.place().array().equals(other.place().array())
        && Address.of(comp, first).base() == Address.of(comp, second).base()
        && comp.types.isDerived(comp.syms.type(ast.memoryVariable(one.memory())));
  }

  /** Whether LLVM is sure to keep a reference in its place among the others. */
  private boolean staysUngrouped(MemoryReference reference) {
    return reference.bytesPerTrip(0).isConstant() && !isInterleaved(reference);
  }

  private boolean isInterleaved(MemoryReference reference) {
    Affine step = reference.bytesPerTrip(0);
    return step.isConstant()
        && (comp.types.isComplex(ast.type(reference.memory()))
            || Math.abs(step.constant()) > reference.place().bytes());
  }

  private boolean needsTest(MemoryReference one, MemoryReference other) {
    if (analyses.aliasing.relation(one.memory(), other.memory()) != Aliasing.Relation.MAY_OVERLAP) {
      return false;
    }
    ArrayPlace first = one.place();
    ArrayPlace second = other.place();
    return !first.array().equals(second.array())
        || IntStream.range(0, first.array().rank())
            .anyMatch(
                dim -> {
                  Affine gap = first.subscripts().get(dim).minus(second.subscripts().get(dim));
                  return !gap.is(0)
                      && !(gap.isConstant() && first.array().strides().get(dim).isConstant());
                });
  }

  private static RuntimeCondition storesAreLast(Dependence dependence, List<MemoryReference> all) {
    RuntimeCondition.Conjunction condition = new RuntimeCondition.Conjunction();
    for (int at = 0; at < all.size(); at++) {
      for (int later = at + 1; later < all.size() && all.get(at).isWrite(); later++) {
        if (!condition.add(dependence.unless(all.get(at), all.get(later), 1, unused -> false))) {
          return RuntimeCondition.NEVER;
        }
      }
    }
    return condition.result();
  }
}
