package org.jflang.flang1.analysis;

import java.util.List;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;

/** An IF construct. Its node is an IF_THEN. */
public final class IfStmt extends Stmt {
  public final List<Stmt> then;
  public final List<Stmt> otherwise;
  public final @StdId int endRow;
  private final int size;
  private final boolean hasLoop;

  public IfStmt(
      @StdId int row, @AstId int node, List<Stmt> then, List<Stmt> otherwise, @StdId int endRow) {
    super(row, node);
    this.then = List.copyOf(then);
    this.otherwise = List.copyOf(otherwise);
    this.endRow = endRow;
    size = 1 + size(then) + size(otherwise);
    hasLoop = hasLoop(then) || hasLoop(otherwise);
  }

  public IfStmt withArms(List<Stmt> newThen, List<Stmt> newOtherwise) {
    return new IfStmt(row, node, newThen, newOtherwise, endRow);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean hasLoop() {
    return hasLoop;
  }
}
