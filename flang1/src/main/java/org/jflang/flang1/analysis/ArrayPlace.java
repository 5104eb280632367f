package org.jflang.flang1.analysis;

import java.util.List;
import org.jflang.shared.ids.AstId;

/**
 * Where a reference lies: so many bytes at an offset into an element. Every expression here is
 * invariant, but for the indices of the reference's loops. A scalar has no subscripts.
 *
 * @param subscripts counted from 0; null for one that is not affine
 * @param inBounds whether the subscripts can be trusted to stay within the extents
 */
public record ArrayPlace(
    Geometry array, List<Affine> subscripts, long offset, long bytes, boolean inBounds) {

  /** An array's elements. Two of these are equal if they describe the same ones. */
  public record Geometry(@AstId int base, List<Affine> extents, List<Affine> strides) {
    public int rank() {
      return strides.size();
    }
  }

  /** The same place in the trip in which an index has another value. */
  public ArrayPlace substitute(@AstId int index, Affine value) {
    return new ArrayPlace(
        array,
        subscripts.stream().map(subscript -> subscript.substitute(index, value)).toList(),
        offset,
        bytes,
        inBounds);
  }
}
