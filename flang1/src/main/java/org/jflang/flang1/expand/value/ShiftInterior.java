package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.ids.AstId;

/** The indices of a shift's first dimension at which it stays within its array. */
public final class ShiftInterior {
  final @AstId int start;
  final @AstId int end;

  /** The index of the loop that is being emitted, if that stays inside. */
  @AstId int index = NONE;

  /** Both are settled, and the end is excluded. */
  public ShiftInterior(@AstId int start, @AstId int end) {
    this.start = start;
    this.end = end;
  }

  /** Those of an elemental operation's operands, which may be null. */
  public static List<ShiftInterior> of(Value... operands) {
    List<ShiftInterior> interiors = new ArrayList<>();
    for (Value operand : operands) {
      if (operand instanceof Elements computed) {
        interiors.addAll(computed.interiors());
      }
    }
    return interiors;
  }

  public boolean holds(@AstId int firstIndex) {
    return firstIndex == index;
  }
}
