package org.jflang.flang1.analysis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdSet;
import org.jflang.shared.ids.SymId;

/** The analyses of one procedure of the loop form, each made when it is first asked for. */
public final class LoopAnalyses {
  public final @SymId int procedure;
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
  private ArrayReaders arrayReaders;

  public LoopAnalyses(Compilation comp, Aliasing aliasing, Body body) {
    this.comp = comp;
    this.body = body;
    symbolCount = comp.syms.size();
    procedure = body.procedure();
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

  /** Whether an array is a local one whose elements only some statements read. */
  public boolean isReadOnlyBy(List<? extends Stmt> statements, @SymId int array) {
    if (arrayReaders == null) {
      arrayReaders = new ArrayReaders(comp, escapes, tree.statements);
    }
    @StdId int[] readers = arrayReaders.of(array);
    if (readers == null) {
      return false;
    }
    StdSet rows = new StdSet();
    Stmt.forEach(statements, stmt -> rows.add(stmt.row));
    for (int reader : readers) {
      if (!rows.contains(reader)) {
        return false;
      }
    }
    return true;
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

  /** Whether operations on reals may trap, or must follow a rounding mode. */
  public boolean isStrict() {
    return comp.floatStatus.usesStatus(procedure) || comp.options.hasStrictFloat();
  }

  /** Whether the program could tell that an operation on reals was made which its source skips. */
  public boolean observesExceptions() {
    return isStrict() || comp.symbols.observesExceptions(procedure);
  }

  /** Whether a scalar lives in the frame, where nothing else sees a store that changes nothing. */
  public boolean isLocal(@AstId int scalar) {
    return escapes.endsWithCall(comp.ast.identSym(scalar));
  }
}
