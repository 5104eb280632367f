package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.Definitions;
import org.jflang.flang1.analysis.Dependence;
import org.jflang.flang1.analysis.KeptAnalyses;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.LoopStmt;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SymToAst;
import org.jflang.shared.options.Optimization;

/**
 * Shrinks the temporary of an array assignment whose sides may overlap.
 *
 * <pre>
 * do i; t(i) = 2*q(i)             if (p and q are apart) then
 * do i; p(i) = t(i)                 do i; s = 2*q(i); p(i) = s
 *                                 else ...
 * </pre>
 *
 * Where the sides do overlap, as in a stencil, the two nests take turns instead, and the temporary
 * becomes a ring of as many slabs as the second must stay behind the first.
 */
public final class TemporaryContraction extends LoopPass {
  private TemporaryContraction(Compilation comp, KeptAnalyses kept, Body body) {
    super(Optimization.TEMPORARY_CONTRACTION, comp, kept, body);
  }

  public static void run(Compilation comp, KeptAnalyses kept, Body body) {
    new TemporaryContraction(comp, kept, body).run();
  }

  /**
   * It seeks some TEMPORARY statements, a nest that fills them, one that empties them, and their
   * ends.
   */
  @Override
  protected boolean transform(List<Stmt> siblings, int at, Definitions before) {
    if (!ast.is(siblings.get(at).node, AstKind.TEMPORARY)) {
      return false;
    }
    int next = at;
    int count = 0;
    for (; next < siblings.size() && isSetUp(siblings.get(next).node); next++) {
      count += ast.is(siblings.get(next).node, AstKind.TEMPORARY) ? 1 : 0;
    }
    int end = next + 2 + count;
    if (end > siblings.size()
        || !(siblings.get(next) instanceof LoopStmt fill)
        || !(siblings.get(next + 1) instanceof LoopStmt empty)
        || !costs.isShortEnough(fill)) {
      return false;
    }
    Candidate candidate =
        new Candidate(
            List.copyOf(siblings.subList(at, end)), next - at, fill, empty, before.fork());
    List<Stmt> contracted = candidate.isPassedOn() ? candidate.contracted() : null;
    if (contracted == null || !tryApply(fill)) {
      return false;
    }
    replace(siblings, at, end, finish(contracted));
    return true;
  }

  private boolean isSetUp(@AstId int node) {
    return ast.is(node, AstKind.TEMPORARY)
        || (ast.is(node, AstKind.ASSIGN)
            && ast.is(ast.assignTarget(node), AstKind.IDENT)
            && comp.constancy.settled(ast.identSym(ast.assignTarget(node)))
            && ast.type(ast.assignTarget(node)) == comp.types.index
            && !ast.has(ast.assignValue(node), AstFlag.CALLS));
  }

  private final class Candidate {
    private final List<Stmt> sizes = new ArrayList<>();
    private final List<Stmt> starts = new ArrayList<>();
    private final List<Stmt> ends;
    private final SymSet temporaries = new SymSet();
    private final Definitions before;
    private final LoopPair pair;

    Candidate(List<Stmt> all, int count, LoopStmt fill, LoopStmt empty, Definitions before) {
      this.before = before;
      for (Stmt stmt : all.subList(0, count)) {
        (ast.is(stmt.node, AstKind.TEMPORARY) ? starts : sizes).add(stmt);
        before.pass(stmt);
      }
      ends = all.subList(count + 2, all.size());
      starts.forEach(start -> temporaries.add(ast.accessVariable(ast.temporaryArray(start.node))));
      pair = new LoopPair(TemporaryContraction.this, fill, empty, before);
    }

    private boolean isTemporary(MemoryReference reference) {
      return temporaries.contains(ast.memoryVariable(reference.memory()));
    }

    /**
     * Whether each element of the temporaries goes from one trip of a nest to that of the other.
     */
    boolean isPassedOn() {
      return ends.stream()
              .allMatch(
                  end ->
                      ast.is(end.node, AstKind.END_TEMPORARY)
                          && temporaries.contains(
                              ast.memoryVariable(ast.endTemporaryFirst(end.node))))
          && pair.mayInterleave()
          && pair.haveEqualTrips()
          && pair.references.all().stream()
              .filter(this::isTemporary)
              .allMatch(this::followsOuterLoop);
    }

    private boolean followsOuterLoop(MemoryReference reference) {
      return reference.isRegular()
          && reference.place().array().rank() == reference.loops().size()
          && follows(reference, 0);
    }

    /** Whether the subscript that belongs to a level counts its trips. */
    private boolean follows(MemoryReference reference, int level) {
      LoopBounds loop = reference.bounds().get(level);
      List<Affine> subscripts = reference.place().subscripts();
      return loop != null
          && loop.step() == 1
          && subscripts
              .get(subscripts.size() - 1 - level)
              .equals(Affine.term(loop.index()).minus(loop.first()));
    }

    List<Stmt> contracted() {
      Set<Affine> lags = pair.lag(reference -> !isTemporary(reference));
      List<Stmt> code =
          lags != null && lags.stream().allMatch(Affine::isConstant)
              ? asRing(lags.stream().mapToLong(Affine::constant).max().orElse(0))
              : null;
      code = code == null ? asScalars() : code;
      return code == null ? null : LoopBuilder.join(sizes, code);
    }

    private List<Stmt> asRing(long lag) {
      if (lag >= LoopCostModel.MOST_RING_SLABS
          || !costs.mayRunBehind()
          || !costs.hasLargeSlabs(pair.references, pair.first)
          || !pair.mayTakeTurns()) {
        return null;
      }
      int slabs = comp.build.index(lag + 1);
      Cloner ring = new Cloner(comp).simplifying(this::withinRing);
      for (Stmt start : starts) {
        int array = ast.temporaryArray(start.node);
        ring.replace(array, withLastExtent(array, slabs));
      }
      List<Stmt> turns = pair.inTurns(Set.of(Affine.of(lag)));
      return ring.copy(LoopBuilder.join(starts, LoopBuilder.join(turns, ends)));
    }

    private @AstId int withLastExtent(@AstId int array, @AstId int extent) {
      @AstId int[] extents = comp.astli.items(ast.accessExtents(array));
      extents[extents.length - 1] = extent;
      return comp.build.finish(
          ast.newAccess(
              NONE,
              NONE,
              ast.accessBase(array),
              ast.accessLowers(array),
              comp.astli.create(extents),
              ast.accessStrides(array),
              ast.accessVariable(array),
              true,
              NONE));
    }

    private @AstId int withinRing(@AstId int node) {
      if (!ast.is(node, AstKind.ELEMENT)
          || !temporaries.contains(ast.accessVariable(ast.elementArray(node)))) {
        return node;
      }
      int array = ast.elementArray(node);
      @AstId int[] subscripts = comp.asd.subscripts(ast.elementSubscripts(node));
      int last = subscripts.length - 1;
      int lower = comp.astli.item(ast.accessLowers(array), last);
      int slabs = comp.astli.item(ast.accessExtents(array), last);
      subscripts[last] = ops.plus(ops.remainder(ops.minus(subscripts[last], lower), slabs), lower);
      return ops.element(array, subscripts, true);
    }

    private List<Stmt> asScalars() {
      List<LoopStmt> fills = pair.first.perfectNest();
      List<LoopStmt> empties = pair.second.perfectNest();
      int depth = fills.size();
      RuntimeCondition apart = depth == empties.size() ? areApart(depth) : RuntimeCondition.NEVER;
      LoopVersioning versioning = new LoopVersioning(comp, ops, make, costs);
      if (!versioning.isWorthTesting(apart)) {
        return null;
      }
      Cloner scalars = new Cloner(comp);
      SymToAst values = new SymToAst();
      for (MemoryReference reference : pair.references.all()) {
        int temporary = ast.memoryVariable(reference.memory());
        if (isTemporary(reference)) {
          if (reference.loops().size() != depth
              || !IntStream.range(0, depth).allMatch(level -> follows(reference, level))) {
            return null;
          }
          if (!values.containsKey(temporary)) {
            values.put(temporary, make.variable("value", ast.type(reference.memory())));
          }
          scalars.replace(reference.memory(), values.get(temporary));
        }
      }
      for (int level = 0; level < depth; level++) {
        LoopBounds one = pair.references.bounds(fills.get(level));
        LoopBounds other = pair.references.bounds(empties.get(level));
        if (!one.first().equals(other.first())
            || !before.areEqualCounts(one.count(), other.count())
            || ast.type(one.index()) != ast.type(other.index())
            || analyses.isLiveAfter(pair.second, other.index())) {
          return null;
        }
        scalars.replace(other.index(), one.index());
      }
      List<Stmt> nest =
          scalars.duplicate(
              LoopBuilder.join(fills.get(depth - 1).body, empties.get(depth - 1).body));
      for (int level = depth - 1; level >= 0; level--) {
        nest = List.of(make.withOrder(fills.get(level), LoopOrder.SEQUENTIAL).withBody(nest));
      }
      List<Stmt> original = LoopBuilder.join(starts, List.of(pair.first, pair.second));
      return versioning.choose(pair.first, apart, nest, LoopBuilder.join(original, ends));
    }

    /** The condition under which a trip stores nothing that a later trip would have read first. */
    private RuntimeCondition areApart(int depth) {
      RuntimeCondition apart = RuntimeCondition.ALWAYS;
      for (MemoryReference earlier : pair.references.in(pair.first)) {
        for (MemoryReference later : pair.references.in(pair.second)) {
          if (earlier.loops().size() < depth || later.loops().size() < depth) {
            return RuntimeCondition.NEVER;
          }
          if (!isTemporary(earlier)) {
            apart = apart.and(pair.dependence.unless(earlier, later, depth, this::runsForwards));
          }
        }
      }
      return apart;
    }

    private boolean runsForwards(List<Affine> distances) {
      for (Affine distance : distances) {
        if (!Dependence.isZero(distance)) {
          return distance != null && distance.isNonNegative(comp) && distance.isConstant();
        }
      }
      return true;
    }
  }
}
