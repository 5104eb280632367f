package org.jflang.flang1.expand.assign;

import org.jflang.shared.ids.AstId;

/** What is known about shapes at the current statement. */
public interface ShapeFacts {
  /** Whether an allocatable certainly has the shape of the value that it is assigned. */
  boolean alreadyFits(@AstId int target, @AstId int source);
}
