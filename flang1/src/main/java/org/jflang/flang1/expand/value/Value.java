package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/**
 * An evaluated expression. Whatever had to be done once, such as calling functions, has been
 * emitted; what is left is a shape and a way to get each element.
 */
public sealed interface Value permits Register, View, Elements {
  @DtypeId
  int type();

  /** The extents, in settled variables; NONE for a scalar. */
  @ShdId
  int shape();

  /** The number of characters in an element, settled; NONE for other types. */
  @AstId
  int length();

  /** The variables that getting an element will read. */
  List<Read> reads();

  /** What a value reads if it takes its elements from those of these in any order. */
  static List<Read> readInAnyOrder(Value... sources) {
    return Read.inAnyOrder(
        Arrays.stream(sources).flatMap(source -> source.reads().stream()).toList());
  }

  default boolean isScalar() {
    return shape() == NONE;
  }
}
