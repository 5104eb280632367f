package org.jflang.flang1.transform.expand;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.ids.AstId;

/**
 * What lets a loop over an array value be simpler than a plain nest.
 *
 * @param isLinear whether its first index may run on through the following dimensions, with 0 for
 *     their own indices, as it may in contiguous storage
 * @param interiors the parts of its first dimension in which some operand has a simpler formula
 */
public record Course(boolean isLinear, List<Interior> interiors) {
  static final Course PLAIN = new Course(false, List.of());

  /** The course of an elemental operation; an operand may be null. */
  public static Course of(Value... operands) {
    boolean isLinear = true;
    List<Interior> interiors = new ArrayList<>();
    for (Value operand : operands) {
      if (operand instanceof Elements computed) {
        isLinear &= computed.course().isLinear();
        interiors.addAll(computed.course().interiors());
      } else if (operand instanceof View stored) {
        isLinear &= stored.isScalar() || stored.contiguous();
      }
    }
    return new Course(isLinear, interiors);
  }

  /** The indices of a shift's first dimension at which it stays within its array. */
  public static final class Interior {
    final @AstId int start;
    final @AstId int end;

    /** The index of the loop that is being emitted, if that stays inside. */
    @AstId int index = NONE;

    /** Both are settled, and the end is excluded. */
    public Interior(@AstId int start, @AstId int end) {
      this.start = start;
      this.end = end;
    }

    public boolean holds(@AstId int firstIndex) {
      return firstIndex == index;
    }
  }
}
