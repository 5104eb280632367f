package org.jflang.flang1.expand.object;

import org.jflang.shared.ids.AstId;

/**
 * A coarray's cobounds, settled.
 *
 * @param extents of all codimensions but the last, which depends on the number of images
 */
public record Cobounds(@AstId int[] lowers, @AstId int[] extents) {
  public int corank() {
    return lowers.length;
  }
}
