package org.jflang.flang1.opt.loop;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.jflang.flang1.analysis.Affine;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.analysis.LoopBounds;
import org.jflang.flang1.analysis.MemoryReference;
import org.jflang.flang1.analysis.RuntimeCondition;
import org.jflang.flang1.analysis.Stmt;
import org.jflang.flang1.analysis.TripArrays;
import org.jflang.flang1.emit.Ops;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmBinary;

/**
 * The local arrays of which two nests that take turns need only a few columns or planes at a time.
 * The subscript that follows the turns goes round the first few, which stay in the cache.
 */
final class ColumnRings {
  /** The slabs are a power of two. */
  private record Ring(int dim, long slabs) {}

  /** That no subscript passes its extent. */
  RuntimeCondition condition = RuntimeCondition.ALWAYS;

  private final Compilation comp;
  private final Ast ast;
  private final Ops ops;
  private final LoopPair pair;

  /** By the ACCESS: a variable may also have elements that only hold the array. */
  private final AstMap<Ring> rings = new AstMap<>();

  /**
   * @param lag by how many trips the second nest stays behind
   */
  ColumnRings(LoopPass pass, LoopPair pair, long lag) {
    this.pair = pair;
    comp = pass.comp;
    ast = comp.ast;
    ops = pass.ops;
    List<Stmt> both = List.of(pair.first, pair.second);
    SymSet seen = new SymSet();
    for (MemoryReference store : pair.references.in(pair.first)) {
      int array = ast.memoryVariable(store.memory());
      if (store.isWrite() && seen.add(array) && pass.analyses.isReadOnlyBy(both, array)) {
        List<MemoryReference> uses = TripArrays.usesOf(comp, pair.references.all(), array);
        Ring ring = uses.contains(store) ? ringFor(uses, lag) : null;
        RuntimeCondition isOwn = ring == null ? RuntimeCondition.NEVER : isOwn(both, uses);
        if (!isOwn.isNever()) {
          uses.forEach(use -> rings.put(ast.elementArray(ast.memoryAddress(use.memory())), ring));
          condition = condition.and(isOwn);
        }
      }
    }
  }

  boolean isEmpty() {
    return rings.isEmpty();
  }

  private RuntimeCondition isOwn(List<Stmt> both, List<MemoryReference> uses) {
    TripArrays trip = new TripArrays(comp, pair.references, both, uses);
    // A test would not do: a later run that fails it loads what this one should have left.
    return trip.isPrivate().isAlways()
        ? pair.dependence.mayEvaluate(uses).and(trip.staysInColumns())
        : RuntimeCondition.NEVER;
  }

  private Ring ringFor(List<MemoryReference> uses, long lag) {
    for (int dim = uses.get(0).place().array().rank() - 1; dim > 0; dim--) {
      List<Affine> slabs = new ArrayList<>();
      for (MemoryReference use : uses) {
        slabs.add(slabInFirstRound(use, dim, use.loops().contains(pair.first) ? 0 : lag));
      }
      if (!slabs.contains(null)
          && slabs.stream().allMatch(slab -> slab.minus(slabs.get(0)).isConstant())) {
        LongSummaryStatistics range =
            slabs.stream()
                .mapToLong(slab -> slab.minus(slabs.get(0)).constant())
                .summaryStatistics();
        long count = range.getMax() - range.getMin() + 1;
        return count < LoopCostModel.MOST_RING_SLABS
            ? new Ring(dim, Long.highestOneBit(2 * count - 1))
            : null;
      }
    }
    return null;
  }

  /** Null unless the subscript goes on by one with each outer trip, and with nothing else. */
  private Affine slabInFirstRound(MemoryReference use, int dim, long lag) {
    LoopBounds loop = use.bounds().get(0);
    Affine subscript = use.place().subscripts().get(dim);
    Affine slab = subscript.substitute(loop.index(), loop.first().plus(-lag * loop.step()));
    return subscript.coefficient(loop.index()) == 1 && pair.references.isInvariant(slab)
        ? slab
        : null;
  }

  List<Stmt> applyTo(List<Stmt> code) {
    return new Cloner(comp, this::inRing).copy(code);
  }

  private @AstId int inRing(@AstId int node) {
    Ring ring = ast.is(node, AstKind.ELEMENT) ? rings.get(ast.elementArray(node)) : null;
    if (ring == null) {
      return NONE;
    }
    int array = ast.elementArray(node);
    @AstId int[] subscripts = comp.asd.subscripts(ast.elementSubscripts(node));
    int lower = comp.astli.item(ast.accessLowers(array), ring.dim());
    int slab =
        ops.machine(
            IlmBinary.AND,
            ops.minus(subscripts[ring.dim()], lower),
            comp.build.index(ring.slabs() - 1));
    subscripts[ring.dim()] = ops.plus(slab, lower);
    return ops.element(array, subscripts, ast.elementInBounds(node));
  }
}
