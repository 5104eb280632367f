package org.jflang.flang1.calls;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;

/**
 * An actual argument, already checked.
 *
 * @param keyword in lower case; empty if it has none
 * @param value an expression, a procedure's IDENT or MEMBER, a LABEL_REF, or NONE for .NIL.
 */
public record ActualArgument(String keyword, @AstId int value, @Position int position) {
  public static ActualArgument positional(@AstId int value, @Position int position) {
    return new ActualArgument("", value, position);
  }

  public ActualArgument withValue(@AstId int other) {
    return new ActualArgument(keyword, other, position);
  }
}
