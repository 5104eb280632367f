package org.jflang.flang1.expand.assign;

import org.jflang.shared.ids.AstId;

/** A short cut for assignments of some form. */
public interface AssignmentIdiom {
  /** False, with nothing emitted, if the assignment is not of that form. */
  boolean tryAssign(@AstId int target, @AstId int source);
}
