package org.jflang.flang1.tables;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;

/** Searches expressions without recursion, and visits a shared node once. */
public final class AstSearch {
  /** What is sought. */
  public interface NodeTest {
    boolean test(@AstId int node);
  }

  private AstSearch() {}

  /** Whether a root, or any node below one, passes the test. */
  public static boolean holds(Ast ast, @AstId int[] roots, NodeTest test) {
    AstList pending = new AstList();
    AstSet seen = new AstSet();
    pending.addAll(roots);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (seen.add(node)) {
        if (test.test(node)) {
          return true;
        }
        ast.forEachChild(node, pending::add);
      }
    }
    return false;
  }
}
