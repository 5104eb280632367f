package org.jflang.flang1.analysis;

import java.util.List;
import org.jflang.shared.ids.AstId;

/**
 * A designator that an array value reads.
 *
 * @param inStep whether each element of the value reads only the same element of the designator
 * @param gathers whether it does that, but through vector subscripts, and so is not in step
 */
public record Read(@AstId int designator, boolean inStep, boolean gathers) {
  public Read(@AstId int designator, boolean inStep) {
    this(designator, inStep, false);
  }

  /** What a value reads if it takes its elements from those of others in any order. */
  public static List<Read> inAnyOrder(List<Read> reads) {
    return reads.stream().map(read -> new Read(read.designator(), false)).toList();
  }
}
