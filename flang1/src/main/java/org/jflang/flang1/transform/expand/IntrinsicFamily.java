package org.jflang.flang1.transform.expand;

import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;

/** Expands some of the intrinsic procedures. */
public interface IntrinsicFamily {
  /** The value of an INTRINSIC node, or null if its function is not of this family. */
  default Value function(Intrinsic id, @AstId int reference) {
    return null;
  }

  /** Emits a call, or gives false if the subroutine is not of this family. */
  default boolean subroutine(Intrinsic id, @AstId int reference) {
    return false;
  }
}
