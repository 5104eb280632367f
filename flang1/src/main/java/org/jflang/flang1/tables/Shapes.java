package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.ShdId;

/** Extents, conformance, reduction and spreading of shapes. Dimensions count from 0. */
public final class Shapes {
  public static final int MAX_RANK = 15;

  /** An extent or size that is not constant. */
  public static final long UNKNOWN = -1;

  private final Compilation comp;
  private final Shd shd;

  Shapes(Compilation comp) {
    this.comp = comp;
    shd = comp.shd;
  }

  /** NONE, the shape of a scalar, has rank 0. */
  public int rank(@ShdId int shape) {
    return shd.count(shape);
  }

  public int rankOf(@AstId int expr) {
    return rank(comp.ast.shape(expr));
  }

  /** A shape with strides of 1; no dimensions give NONE. */
  public @ShdId int ofBounds(@AstId int[] lowers, @AstId int[] uppers) {
    return lowers.length == 0 ? NONE : shd.create(lowers, uppers, ones(lowers.length));
  }

  /** A shape with lower bounds of 1. An extent is NONE where it is not known. */
  public @ShdId int ofExtents(@AstId int... extents) {
    return ofBounds(ones(extents.length), extents);
  }

  /** The same from numbers, any of which may be UNKNOWN. */
  public @ShdId int ofConstantExtents(long... extents) {
    AstList bounds = new AstList();
    for (long extent : extents) {
      bounds.add(extent == UNKNOWN ? NONE : comp.build.index(extent));
    }
    return ofExtents(bounds.toArray());
  }

  /** A shape of which only the rank is known. */
  public @ShdId int deferred(int rank) {
    return ofBounds(new @AstId int[rank], new @AstId int[rank]);
  }

  private @AstId int[] ones(int count) {
    @AstId int[] ones = new @AstId int[count];
    Arrays.fill(ones, comp.build.index(1));
    return ones;
  }

  public long constantExtent(@ShdId int shape, int dim) {
    Constants constants = comp.constants;
    int lower = shd.lower(shape, dim);
    int upper = shd.upper(shape, dim);
    int stride = shd.stride(shape, dim);
    if (!constants.isInteger(lower)
        || !constants.isInteger(upper)
        || !constants.isInteger(stride)
        || constants.is(stride, 0)) {
      return UNKNOWN;
    }
    long step = constants.longOf(stride);
    long span = constants.longOf(upper) - constants.longOf(lower);
    return span != 0 && (span < 0) != (step < 0) ? 0 : span / step + 1;
  }

  public long[] constantExtents(@ShdId int shape) {
    long[] extents = new long[rank(shape)];
    Arrays.setAll(extents, dim -> constantExtent(shape, dim));
    return extents;
  }

  /**
   * The number of elements, or UNKNOWN unless every extent is constant. It stops at the largest
   * long.
   */
  public long constantSize(@ShdId int shape) {
    long size = 1;
    for (long extent : constantExtents(shape)) {
      if (extent == UNKNOWN) {
        return UNKNOWN;
      }
      size = saturatedProduct(size, extent);
    }
    return size;
  }

  static long saturatedProduct(long one, long other) {
    return one != 0 && other > Long.MAX_VALUE / one ? Long.MAX_VALUE : one * other;
  }

  /** False only if the shapes certainly differ; a scalar conforms to anything. */
  public boolean mayConform(@ShdId int one, @ShdId int other) {
    if (one == NONE || other == NONE) {
      return true;
    }
    boolean conform = rank(one) == rank(other);
    for (int dim = 0; conform && dim < rank(one); dim++) {
      long extent = constantExtent(one, dim);
      long otherExtent = constantExtent(other, dim);
      conform = extent == otherExtent || extent == UNKNOWN || otherExtent == UNKNOWN;
    }
    return conform;
  }

  /** The shape of an elemental operation on two that conform: all that is constant in either. */
  public @ShdId int common(@ShdId int one, @ShdId int other) {
    if (one == NONE || other == NONE || one == other) {
      return one == NONE ? other : one;
    }
    long[] extents = constantExtents(one);
    for (int dim = 0; dim < Math.min(extents.length, rank(other)); dim++) {
      extents[dim] = Math.max(extents[dim], constantExtent(other, dim));
    }
    return ofConstantExtents(extents);
  }

  /** The shape without one dimension, as after a reduction. */
  public @ShdId int reduced(@ShdId int shape, int dim) {
    return rank(shape) == 1
        ? NONE
        : shd.create(
            without(shd.lowers(shape), dim),
            without(shd.uppers(shape), dim),
            without(shd.strides(shape), dim));
  }

  /** The shape with a new dimension at {@code dim}, whose extent may be NONE. */
  public @ShdId int spread(@ShdId int shape, int dim, @AstId int extent) {
    int one = comp.build.index(1);
    return shd.create(
        with(shd.lowers(shape), dim, one),
        with(shd.uppers(shape), dim, extent),
        with(shd.strides(shape), dim, one));
  }

  /** A copy of a list of bounds or indices, less one element. */
  public static @AstId int[] without(@AstId int[] values, int dim) {
    @AstId int[] fewer = new @AstId int[values.length - 1];
    System.arraycopy(values, 0, fewer, 0, dim);
    System.arraycopy(values, dim + 1, fewer, dim, fewer.length - dim);
    return fewer;
  }

  /** A copy of a list of bounds or indices, with one more at {@code dim}. */
  public static @AstId int[] with(@AstId int[] values, int dim, @AstId int value) {
    @AstId int[] more = new @AstId int[values.length + 1];
    System.arraycopy(values, 0, more, 0, dim);
    more[dim] = value;
    System.arraycopy(values, dim, more, dim + 1, values.length - dim);
    return more;
  }
}
