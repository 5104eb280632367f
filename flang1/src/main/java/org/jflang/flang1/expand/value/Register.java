package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Read;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** A number, logical value or address, as an expression of the scalar form. */
public record Register(@DtypeId int type, @AstId int expr) implements Value {
  @Override
  public @ShdId int shape() {
    return NONE;
  }

  @Override
  public @AstId int length() {
    return NONE;
  }

  @Override
  public List<Read> reads() {
    return List.of();
  }
}
