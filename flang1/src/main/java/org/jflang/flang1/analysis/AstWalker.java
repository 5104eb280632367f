package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import org.jflang.flang1.tables.Ast;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;

/** Walks expressions without recursion, and visits a shared node once. */
public final class AstWalker {
  /** A question about a node. */
  public interface NodeTest {
    boolean test(@AstId int node);
  }

  /** Sees a node, and says where the walk goes on. */
  public interface Visitor {
    void visit(@AstId int node, AstWalker walk);
  }

  private final Ast ast;
  private final AstList pending = new AstList();
  private final IntOpenHashSet seen = new IntOpenHashSet();
  private final Ast.Visitor adding = pending::add;
  private boolean isStopped;

  private AstWalker(Ast ast) {
    this.ast = ast;
  }

  /** Visits the roots, and the nodes that the visitor asks for. Gives whether it was stopped. */
  public static boolean walk(Ast ast, Visitor visitor, @AstId int... roots) {
    AstWalker walk = new AstWalker(ast);
    walk.add(roots);
    while (!walk.isStopped && !walk.pending.isEmpty()) {
      int node = walk.pending.removeLast();
      if (node != NONE && walk.seen.add(node)) {
        visitor.visit(node, walk);
      }
    }
    return walk.isStopped;
  }

  /** Whether a root, or any node below one, passes the test. */
  public static boolean any(Ast ast, NodeTest test, @AstId int... roots) {
    return walk(
        ast,
        (node, walk) -> {
          if (test.test(node)) {
            walk.stop();
          } else {
            walk.enter(node);
          }
        },
        roots);
  }

  /** The roots and the nodes below them that pass the test. */
  public static @AstId int[] all(Ast ast, NodeTest test, @AstId int... roots) {
    AstList found = new AstList();
    walk(
        ast,
        (node, walk) -> {
          if (test.test(node)) {
            found.add(node);
          }
          walk.enter(node);
        },
        roots);
    return found.toArray();
  }

  public static boolean mentions(Ast ast, @AstId int root, @AstId int wanted) {
    return any(ast, node -> node == wanted, root);
  }

  /** Goes on to all of a node's children. */
  public void enter(@AstId int node) {
    ast.forEachChild(node, adding);
  }

  /** Goes on to these nodes; NONE is passed over. */
  public void add(@AstId int... nodes) {
    pending.addAll(nodes);
  }

  public void stop() {
    isStopped = true;
  }
}
