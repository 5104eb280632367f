package org.jflang.flang1.transform.nests;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstToAst;

/** Replaces some nodes wherever they occur. All are put before the first use. */
final class Substitution {
  private final Compilation comp;
  private final AstToAst results = new AstToAst();

  Substitution(Compilation comp) {
    this.comp = comp;
  }

  void put(@AstId int old, @AstId int replacement) {
    results.put(old, replacement);
  }

  @AstId
  int apply(@AstId int node) {
    if (results.get(node) == NONE) {
      int rewritten = comp.ast.rewrite(node, this::apply);
      results.put(node, rewritten == node ? node : comp.build.finish(rewritten));
    }
    return results.get(node);
  }
}
