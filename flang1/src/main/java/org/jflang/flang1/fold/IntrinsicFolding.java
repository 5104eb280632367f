package org.jflang.flang1.fold;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;

/** Folds references to intrinsic functions, which this package does not know. */
public interface IntrinsicFolding {
  /** The value of an INTRINSIC node, or NONE. */
  @ConstId
  int fold(@AstId int reference, ConstantEvaluator evaluation);
}
