package org.jflang.flang1.analysis;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;

/** A statement that holds no other. */
public final class SimpleStmt extends Stmt {
  /** NONE unless something jumps here. */
  public final @SymId int label;

  public SimpleStmt(@StdId int row, @AstId int node, @SymId int label) {
    super(row, node);
    this.label = label;
  }

  @Override
  public int size() {
    return 1;
  }

  @Override
  public boolean hasLoop() {
    return false;
  }
}
