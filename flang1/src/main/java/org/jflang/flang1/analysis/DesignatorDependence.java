package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Symbols;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/**
 * Dependence in the checked form, where the loops are still implied: between the sections of an
 * array assignment, and between the iterations of a FORALL or DO CONCURRENT. It turns designators
 * into the affine subscripts that {@link SubscriptTest} compares.
 */
public final class DesignatorDependence {
  private final Compilation comp;
  private final Ast ast;
  private final Symbols symbols;
  private final Aliasing aliasing;

  public DesignatorDependence(Compilation comp, Aliasing aliasing) {
    this.comp = comp;
    this.aliasing = aliasing;
    ast = comp.ast;
    symbols = comp.symbols;
  }

  /** An order in which every element is read before it is overwritten; null if none will do. */
  public SweepOrder safeOrder(int rank, List<Read> stores, List<Read> reads) {
    int[] directions = new int[rank];
    for (Read written : stores) {
      for (Read read : reads) {
        if (aliasing.mayOverlap(written.designator(), read.designator())
            && !order(written, read, directions)) {
          return null;
        }
      }
    }
    boolean[] backwards = new boolean[rank];
    for (int dim = 0; dim < rank; dim++) {
      backwards[dim] = directions[dim] < 0;
    }
    return new SweepOrder(backwards, Arrays.equals(directions, new int[rank]));
  }

  /**
   * Notes the direction that the outermost dimension with a distance needs; false if it cannot be.
   */
  private boolean order(Read written, Read read, int[] directions) {
    // The vector subscripts of a variable that is assigned may not repeat a value.
    if (written.equals(read)
        && (read.inStep() || read.gathers())
        && !ast.has(read.designator(), AstFlag.CALLS)) {
      return true;
    }
    if (!written.inStep() || !read.inStep()) {
      return false;
    }
    // The constants 0, 1, ... stand for the indices of the loops that are to come.
    @AstId int[] indices = new @AstId int[directions.length];
    for (int dim = 0; dim < indices.length; dim++) {
      indices[dim] = comp.build.index(dim);
    }
    List<Affine> distances =
        distances(rankedPart(written.designator()), rankedPart(read.designator()), indices, true);
    for (int dim = directions.length - 1; dim >= 0 && distances != null; dim--) {
      Affine distance = distances.get(dim);
      if (distance == null || !distance.isConstant()) {
        return false;
      }
      if (!distance.is(0)) {
        int needed = -Long.signum(distance.constant());
        boolean isPossible = directions[dim] != -needed;
        directions[dim] = needed;
        return isPossible;
      }
    }
    return true;
  }

  /**
   * Whether an element that one combination of some indices assigns may be read by another.
   * Designators that are spelt alike are not, since no two combinations assign one element.
   */
  public boolean mayReadOtherIteration(@AstId int written, @AstId int read, @AstId int[] indices) {
    if (written == read || !aliasing.mayOverlap(written, read)) {
      return false;
    }
    List<Affine> distances = distances(written, read, indices, false);
    return distances != null && !distances.stream().allMatch(Dependence::isZero);
  }

  /** Whether no two combinations of some indices, assigning or not, select one element. */
  public boolean isOneToOne(@AstId int designator, @AstId int[] indices) {
    for (int part = designator; part != NONE; part = symbols.parent(part)) {
      if (ast.is(part, AstKind.MEMBER)
          && comp.syms.has(symbols.whole(part), SymFlag.POINTER)
          && !isInvariant(part, indices)) {
        return false;
      }
    }
    List<Affine> distances = distances(designator, designator, indices, false);
    for (int dim = 0; distances != null && dim < indices.length; dim++) {
      int index = indices[dim];
      if (!Dependence.isZero(distances.get(dim))
          && !isChosenBy(designator, node -> node == index)) {
        return false;
      }
    }
    return true;
  }

  /** Whether one of a designator's subscripts is just an index, so that no two trips share it. */
  public boolean isChosenBy(@AstId int designator, AstWalker.NodeTest isIndex) {
    for (int part = designator; part != NONE; part = symbols.parent(part)) {
      for (int subscript :
          comp.asd.subscripts(
              ast.is(part, AstKind.SUBSCRIPT) ? ast.subscriptSubscripts(part) : NONE)) {
        Affine value = Affine.of(comp, subscript);
        @AstId int[] terms = value.terms();
        if (terms.length == 1 && isIndex.test(terms[0]) && value.equals(Affine.term(terms[0]))) {
          return true;
        }
      }
    }
    return false;
  }

  private List<Affine> distances(
      @AstId int one, @AstId int other, @AstId int[] indices, boolean rangesAreLoops) {
    int array = arrayOf(one);
    if (array != arrayOf(other)
        || !isInvariant(array, rangesAreLoops ? new @AstId int[0] : indices)) {
      return Collections.nCopies(indices.length, null);
    }
    return SubscriptTest.distances(
        new SubscriptTest.Side(subscripts(one, other, rangesAreLoops), indices),
        new SubscriptTest.Side(subscripts(other, one, rangesAreLoops), indices),
        value -> {
          for (int term : value.terms()) {
            if (rangesAreLoops ? isIndexOrCall(term) : !isInvariant(term, indices)) {
              return false;
            }
          }
          return true;
        });
  }

  private boolean isIndexOrCall(@AstId int term) {
    return ast.is(term, AstKind.CONSTANT) || ast.has(term, AstFlag.CALLS);
  }

  private boolean isInvariant(@AstId int expr, @AstId int[] indices) {
    AstList varying = new AstList();
    varying.addAll(indices);
    return !ast.has(expr, AstFlag.CALLS) && !AstWalker.any(ast, varying::contains, expr);
  }

  private List<Affine> subscripts(@AstId int section, @AstId int partner, boolean rangesAreLoops) {
    int array = arrayOf(section);
    List<Affine> subscripts = new ArrayList<>();
    int loop = 0;
    for (int dim = 0; dim < symbols.rank(symbols.whole(array)); dim++) {
      int subscript = subscript(section, dim);
      if (!isRange(subscript)) {
        subscripts.add(ast.shape(subscript) == NONE ? Affine.of(comp, subscript) : null);
        continue;
      }
      Affine start = startOf(array, dim, subscript);
      Affine index = Affine.term(comp.build.index(loop++));
      int stride = strideOf(subscript);
      int facing = subscript(partner, dim);
      if (!rangesAreLoops) {
        subscripts.add(null);
      } else if (comp.constants.isInteger(stride)) {
        subscripts.add(start.plus(index.times(comp.constants.longOf(stride))));
      } else {
        // Any stride will do for 1 where both sides have it, and start alike.
        boolean areAlike =
            isRange(facing)
                && strideOf(facing) == stride
                && !ast.has(stride, AstFlag.CALLS)
                && start.equals(startOf(array, dim, facing));
        subscripts.add(areAlike ? start.plus(index) : null);
      }
    }
    return subscripts;
  }

  /** The array of which a designator is the whole, a section or an element. */
  private @AstId int arrayOf(@AstId int section) {
    return ast.is(section, AstKind.SUBSCRIPT) ? ast.subscriptArray(section) : section;
  }

  /** The part of a designator that has its rank; what follows stays within one element. */
  private @AstId int rankedPart(@AstId int designator) {
    int ranked = designator;
    boolean isSubscripted = false;
    for (int part = designator; part != NONE; part = symbols.parent(part)) {
      if (ast.shape(part) != NONE && !isSubscripted) {
        ranked = part;
      }
      isSubscripted = ast.is(part, AstKind.SUBSCRIPT);
    }
    return ranked;
  }

  /** NONE stands for a whole dimension. */
  private @AstId int subscript(@AstId int section, int dim) {
    return ast.is(section, AstKind.SUBSCRIPT)
        ? comp.asd.subscript(ast.subscriptSubscripts(section), dim)
        : NONE;
  }

  private boolean isRange(@AstId int subscript) {
    return subscript == NONE || ast.is(subscript, AstKind.TRIPLET);
  }

  private @AstId int strideOf(@AstId int range) {
    return range == NONE || ast.tripletStride(range) == NONE
        ? comp.build.one
        : ast.tripletStride(range);
  }

  /** The array itself stands for a lower bound that is not constant. */
  private Affine startOf(@AstId int array, int dim, @AstId int range) {
    if (range != NONE && ast.tripletLower(range) != NONE) {
      return Affine.of(comp, ast.tripletLower(range));
    }
    int declared = comp.syms.shape(symbols.whole(array));
    return declared != NONE && comp.constants.isInteger(comp.shd.lower(declared, dim))
        ? Affine.of(comp, comp.shd.lower(declared, dim))
        : Affine.term(array);
  }
}
