package org.jflang.flang1.analysis;

import java.util.List;
import java.util.function.Consumer;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;

/** A statement of a {@link LoopTree}, with those inside it. It never changes. */
public abstract sealed class Stmt permits SimpleStmt, IfStmt, LoopStmt {
  /** The row that it was read from, or whose line and block it takes. */
  public final @StdId int row;

  /** The statement, or the one that opens the construct. */
  public final @AstId int node;

  Stmt(@StdId int row, @AstId int node) {
    this.row = row;
    this.node = node;
  }

  /** Visits statements in the order of the text, each before those inside it. */
  public static void forEach(List<? extends Stmt> statements, Consumer<Stmt> action) {
    for (Stmt stmt : statements) {
      action.accept(stmt);
      if (stmt instanceof LoopStmt loop) {
        forEach(loop.body, action);
      } else if (stmt instanceof IfStmt branch) {
        forEach(branch.then, action);
        forEach(branch.otherwise, action);
      }
    }
  }

  /** The nodes of these statements and of all inside them. */
  public static @AstId int[] nodes(List<? extends Stmt> statements) {
    AstList nodes = new AstList();
    forEach(statements, stmt -> nodes.add(stmt.node));
    return nodes.toArray();
  }

  /** How many statements it has, with itself. */
  public abstract int size();

  /** Whether it is a loop, or holds one. */
  public abstract boolean hasLoop();

  public static int size(List<? extends Stmt> statements) {
    int size = 0;
    for (Stmt stmt : statements) {
      size += stmt.size();
    }
    return size;
  }

  public static boolean hasLoop(List<? extends Stmt> statements) {
    for (Stmt stmt : statements) {
      if (stmt.hasLoop()) {
        return true;
      }
    }
    return false;
  }
}
