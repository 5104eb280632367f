package org.jflang.flang1.expand.value;

import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** An array that is not in memory: a shape, and a way to compute one element. */
public record Elements(
    @DtypeId int type,
    @ShdId int shape,
    @AstId int length,
    List<Read> reads,
    List<ShiftInterior> interiors,
    Formula formula)
    implements Value {
  public Elements(
      @DtypeId int type, @ShdId int shape, @AstId int length, List<Read> reads, Formula formula) {
    this(type, shape, length, reads, List.of(), formula);
  }

  /** Emits the code for one element. Indices count from 0, and are settled. */
  public interface Formula {
    Value at(@AstId int[] indices);
  }

  /** That of a matrix whose columns are the rows of one in memory. */
  public interface Transposing extends Formula {}
}
