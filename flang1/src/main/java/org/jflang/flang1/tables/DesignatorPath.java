package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.shared.ids.AstId;

/** What run-time messages call a designator. */
public final class DesignatorPath {
  private DesignatorPath() {}

  /** Its names, such as {@code a%b}; empty for any other expression. */
  public static String of(Compilation comp, @AstId int designator) {
    Deque<String> names = new ArrayDeque<>();
    for (int part = designator; part != NONE; part = comp.symbols.parent(part)) {
      if (comp.symbols.whole(part) != NONE) {
        names.push(comp.syms.name(comp.symbols.whole(part)));
      }
    }
    return String.join("%", names);
  }
}
