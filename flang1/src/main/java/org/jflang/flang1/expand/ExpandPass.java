package org.jflang.flang1.expand;

import org.jflang.flang1.abi.TypeTables;
import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.emit.ComponentFields;
import org.jflang.flang1.emit.FrameBudget;
import org.jflang.flang1.expand.idiom.LikelyTargets;
import org.jflang.flang1.expand.memory.NameBindings;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;

/** Replaces each statement of a file's procedures with statements of the loop form. */
public final class ExpandPass {
  private final Compilation comp;
  private final FileFacts file;
  private ExpandProcedure expander;

  /** Made before any procedure is transformed. */
  public ExpandPass(
      Compilation comp,
      CallGraph callGraph,
      Aliasing aliasing,
      FrameBudget frames,
      ComponentFields componentFields) {
    this.comp = comp;
    file =
        new FileFacts(
            callGraph,
            aliasing,
            frames,
            componentFields,
            new TypeTables(comp),
            new LikelyTargets(comp),
            new NameBindings());
  }

  public void run(Body body) {
    if (expander == null) {
      expander = new ExpandProcedure(comp, file);
    }
    if (!expander.run(body)) {
      expander = null;
    }
  }

  /** Comes after the last procedure. */
  public void finish() {
    file.typeTables().completeInitialTargets();
  }
}
