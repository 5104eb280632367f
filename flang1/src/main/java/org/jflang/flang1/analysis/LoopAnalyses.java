package org.jflang.flang1.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;

/** The analyses of one procedure of the loop form, each made when it is first asked for. */
public final class LoopAnalyses {
  public final LoopTree tree;
  public final Aliasing aliasing;
  final EscapeAnalysis escapes;

  private final Compilation comp;
  private final Body body;
  private final Map<Stmt, Effects> effects = new HashMap<>();
  private final int symbolCount;
  private Effects ofProcedure;
  private Liveness liveness;
  private Speculation speculation;

  public LoopAnalyses(Compilation comp, Aliasing aliasing, Body body) {
    this.comp = comp;
    this.body = body;
    symbolCount = comp.syms.size();
    tree = new LoopTree(comp, body);
    this.aliasing = aliasing;
    escapes = new EscapeAnalysis(comp, aliasing, body);
  }

  public Definitions atEntry() {
    return new Definitions(this, comp, null);
  }

  public Effects effects(Stmt stmt) {
    return effects.computeIfAbsent(stmt, unused -> effects(List.of(stmt)));
  }

  public Effects effects(List<? extends Stmt> statements) {
    return new Effects(comp, aliasing, escapes, tree, statements);
  }

  Effects ofProcedure() {
    if (ofProcedure == null) {
      ofProcedure = effects(tree.statements);
    }
    return ofProcedure;
  }

  /** The references of some loops that follow each other from a place. */
  public LoopReferences references(Definitions before, LoopStmt... loops) {
    return new LoopReferences(comp, this, before, List.of(loops), LoopReferences.MOST_REFERENCES);
  }

  /** The same with no limit on their number, for a pass that does not compare them in pairs. */
  public LoopReferences everyReference(Definitions before, LoopStmt loop) {
    return new LoopReferences(comp, this, before, List.of(loop), Integer.MAX_VALUE);
  }

  /** Whether the value that a scalar has when a loop ends, or is left, may be read. */
  public boolean isLiveAfter(LoopStmt loop, @AstId int scalar) {
    if (liveness == null) {
      liveness = new Liveness(comp, escapes, tree.statements);
    }
    // What a pass makes for one loop is not used after it.
    return comp.ast.identSym(scalar) < symbolCount && liveness.isLiveAfter(loop, scalar);
  }

  public Speculation speculation() {
    if (speculation == null) {
      speculation = new Speculation(comp, aliasing, body);
    }
    return speculation;
  }

  public TripScalars scalarsOf(LoopStmt loop) {
    return new TripScalars(comp.ast, loop);
  }
}
