package org.jflang.flang1.expand.expression;

import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;

/** Expands the intrinsic procedures for which intrinsics.spec names it. */
public interface IntrinsicFamily {
  /** The value of an INTRINSIC node, or null if its function has no code here. */
  default Value function(Intrinsic id, @AstId int reference) {
    return null;
  }

  /** Emits a call, or gives false if the subroutine has no code here. */
  default boolean subroutine(Intrinsic id, @AstId int reference) {
    return false;
  }
}
