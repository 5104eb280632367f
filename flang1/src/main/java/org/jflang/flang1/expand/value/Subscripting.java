package org.jflang.flang1.expand.value;

import org.jflang.shared.ids.AstId;

/**
 * How the elements of a view are those of an array that it was taken from, so that the loop passes
 * see {@code a(2:n, j)} and {@code a(i, j)} as one array. All parts are settled.
 *
 * @param array an ACCESS
 * @param firsts that array's subscripts at the view's first element
 * @param dims for each dimension of the view, that of the array along which it goes
 * @param steps likewise, by how much the subscript grows
 * @param offset bytes from the array's element to the view's, which may be a component
 */
public record Subscripting(
    @AstId int array, @AstId int[] firsts, int[] dims, @AstId int[] steps, long offset) {

  public Subscripting plus(long bytes) {
    return new Subscripting(array, firsts, dims, steps, offset + bytes);
  }
}
