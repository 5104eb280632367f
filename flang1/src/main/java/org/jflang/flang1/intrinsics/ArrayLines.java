package org.jflang.flang1.intrinsics;

import java.util.Arrays;

/**
 * The runs of elements along one dimension of an array, all counted from 0 in array element order.
 *
 * @param step from one element of a line to the next
 * @param length the elements in a line
 * @param others the extents of the other dimensions
 */
record ArrayLines(long step, long length, long[] others) {
  static ArrayLines along(long[] extents, int dim) {
    long[] others = new long[extents.length - 1];
    Arrays.setAll(others, i -> extents[i < dim ? i : i + 1]);
    return new ArrayLines(product(extents, dim), extents[dim], others);
  }

  /** The whole array as one line. */
  static ArrayLines whole(long[] extents) {
    return new ArrayLines(1, product(extents, extents.length), new long[0]);
  }

  /** The product of the first extents, or the largest long. */
  static long product(long[] extents, int count) {
    return (long) Arrays.stream(extents, 0, count).asDoubleStream().reduce(1, (a, b) -> a * b);
  }

  long element(long line, long place) {
    return line % step + step * (place + length * (line / step));
  }

  long lineOf(long element) {
    return element % step + step * (element / step / length);
  }

  long placeOf(long element) {
    return element / step % length;
  }
}
