package org.jflang.flang1.analysis;

import java.util.List;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.SymMap;

/** Hands a procedure's analyses from pass to pass, until one changes it. Most change nothing. */
public final class KeptAnalyses {
  private final Compilation comp;
  private final Aliasing aliasing;
  private final SymMap<LoopAnalyses> kept = new SymMap<>();

  public KeptAnalyses(Compilation comp, Aliasing aliasing) {
    this.comp = comp;
    this.aliasing = aliasing;
  }

  public LoopAnalyses of(Body body) {
    if (kept.get(body.procedure()) == null) {
      kept.put(body.procedure(), new LoopAnalyses(comp, aliasing, body));
    }
    return kept.get(body.procedure());
  }

  /** Gives a procedure other statements. */
  public void rewrite(LoopAnalyses outdated, List<Stmt> statements) {
    outdated.tree.write(statements);
    kept.put(outdated.procedure, null);
  }
}
