package org.jflang.flang1.transform.expand;

import java.util.Arrays;
import java.util.List;
import org.jflang.shared.ids.AstId;

/**
 * A designator that an array value reads.
 *
 * @param inStep whether each element of the value reads only the same element of the designator
 * @param data where all that is read lies; null if that is not known
 */
public record Read(@AstId int designator, boolean inStep, View data) {
  Read(@AstId int designator, boolean inStep) {
    this(designator, inStep, null);
  }

  /** What a value reads if it takes its elements from those of others in any order. */
  public static List<Read> inAnyOrder(Value... sources) {
    return inAnyOrder(Arrays.stream(sources).flatMap(source -> source.reads().stream()).toList());
  }

  static List<Read> inAnyOrder(List<Read> reads) {
    return reads.stream().map(read -> new Read(read.designator(), false, read.data())).toList();
  }
}
