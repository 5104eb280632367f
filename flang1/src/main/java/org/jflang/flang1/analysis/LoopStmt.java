package org.jflang.flang1.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;

/** A loop. Its node is a LOOP, or a DO_WHILE that only a jump ends. */
public final class LoopStmt extends Stmt {
  public final List<Stmt> body;

  /** What is known about the place after the loop is kept under this row. */
  public final @StdId int endRow;

  private final int size;

  public LoopStmt(@StdId int row, @AstId int node, List<Stmt> body, @StdId int endRow) {
    super(row, node);
    this.body = List.copyOf(body);
    this.endRow = endRow;
    size = 1 + size(body);
  }

  public LoopStmt withBody(List<Stmt> newBody) {
    return new LoopStmt(row, node, newBody, endRow);
  }

  public LoopStmt withHead(@AstId int newNode) {
    return new LoopStmt(row, newNode, body, endRow);
  }

  public boolean isInnermost() {
    return !hasLoop(body);
  }

  /** This loop, and then each that is the whole body of the one before. */
  public List<LoopStmt> perfectNest() {
    List<LoopStmt> nest = new ArrayList<>(List.of(this));
    for (LoopStmt loop = this;
        loop.body.size() == 1 && loop.body.get(0) instanceof LoopStmt inner;
        loop = inner) {
      nest.add(inner);
    }
    return nest;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean hasLoop() {
    return true;
  }
}
