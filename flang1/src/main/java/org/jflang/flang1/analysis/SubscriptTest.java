package org.jflang.flang1.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jflang.shared.ids.AstId;

/** The one test of dependence: when two lists of affine subscripts of an array can be equal. */
final class SubscriptTest {
  /**
   * One reference.
   *
   * @param subscripts null where one is not affine
   * @param indices of the loops to compare, the outermost first; NONE where one has none
   */
  record Side(List<Affine> subscripts, @AstId int[] indices) {
    private long slope(int level, Affine subscript) {
      return subscript.coefficient(indices[level]);
    }
  }

  private SubscriptTest() {}

  /**
   * For each level, by how much the second side's index exceeds the first's where all subscripts
   * are equal, or null if that varies. The whole list is null if they are never equal. A dimension
   * whose subscripts move alike with just one level gives that level's distance.
   */
  static List<Affine> distances(Side one, Side other, Predicate<Affine> isInvariant) {
    int levels = one.indices().length;
    Affine[] distances = new Affine[levels];
    for (int dim = 0; dim < one.subscripts().size(); dim++) {
      Affine first = one.subscripts().get(dim);
      Affine second = other.subscripts().get(dim);
      if (first == null || second == null) {
        continue;
      }
      int level = 0;
      while (level < levels && one.slope(level, first) == 0) {
        level++;
      }
      long slope = level < levels ? one.slope(level, first) : 0;
      if (slope != 0) {
        if (other.slope(level, second) != slope) {
          continue;
        }
        first = first.substitute(one.indices()[level], Affine.ZERO);
        second = second.substitute(other.indices()[level], Affine.ZERO);
      }
      if (!isInvariant.test(first) || !isInvariant.test(second)) {
        continue;
      }
      Affine gap = first.minus(second);
      if (gap.isConstant() && (slope == 0 ? !gap.is(0) : gap.constant() % slope != 0)) {
        return null;
      }
      if (slope != 0 && (gap.isConstant() || Math.abs(slope) == 1)) {
        Affine distance = gap.isConstant() ? Affine.of(gap.constant() / slope) : gap.times(slope);
        Affine known = distances[level];
        if (known != null && known.minus(distance).isConstant() && !known.equals(distance)) {
          return null;
        }
        distances[level] = known != null && known.isConstant() ? known : distance;
      }
    }
    return Arrays.asList(distances);
  }
}
