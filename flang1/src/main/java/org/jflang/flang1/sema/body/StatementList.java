package org.jflang.flang1.sema.body;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.flang1.tables.SymFact;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** The statement list of the procedure that is being checked. */
public final class StatementList {
  public final CheckLabels labels;

  private final Compilation comp;
  private final Std std;
  private final Body body;
  private final SymList placed = new SymList();
  private @SymId int pendingLabel = NONE;
  private @Position int pendingPosition = NONE;
  private @SymId int block = NONE;

  /** The scope is that of the UNIT node. */
  public StatementList(Compilation comp, Scope scope, @SynId int unit) {
    this.comp = comp;
    std = comp.std;
    body = new Body(comp, scope.procedure());
    labels = new CheckLabels(comp, scope, unit);
  }

  /** Appends a statement. */
  public void add(@AstId int statement, @Position int position) {
    if (pendingLabel != NONE && !mayCarryLabel(statement)) {
      flushLabel();
    }
    int stmt = body.append(comp.build.finish(statement), position);
    std.set(stmt, StdFlag.ORIGINAL);
    std.setBlock(stmt, block);
    if (pendingLabel != NONE) {
      body.label(stmt, pendingLabel);
      placed.add(pendingLabel);
      pendingLabel = NONE;
    }
  }

  /** A jump must arrive before a statement that only divides or closes a construct. */
  private boolean mayCarryLabel(@AstId int statement) {
    return switch (comp.ast.kind(statement)) {
      case ENTRY, END, ELSE_IF, ELSE, END_IF, END_DO, CASE, END_SELECT -> false;
      case ELSEWHERE, END_WHERE, END_REGION, END_FORALL, END_BLOCK -> false;
      default -> true;
    };
  }

  /** Puts a label on the next statement. */
  public void place(@SymId int label, @Position int position) {
    flushLabel();
    pendingLabel = label;
    pendingPosition = position;
  }

  /** Puts a label on a CONTINUE of its own. */
  public void placeHere(@SymId int label, @Position int position) {
    place(label, position);
    flushLabel();
  }

  /** Puts a label that still waits for its statement on a CONTINUE. */
  public void flushLabel() {
    if (pendingLabel != NONE) {
      add(comp.ast.newContinue(NONE, NONE), pendingPosition);
    }
  }

  /** A label of the compiler's own, to which something will jump. */
  public @SymId int newLabel() {
    int label = comp.symbols.newLabel(body.procedure());
    comp.syms.set(label, SymFact.REFERENCED);
    return label;
  }

  /** Adds the statements that lie in a BLOCK or ASSOCIATE construct. */
  public void inBlock(@SymId int inner, Runnable statements) {
    int outer = block;
    block = inner;
    statements.run();
    flushLabel();
    block = outer;
  }

  public Body body() {
    return body;
  }

  /** Adds END, and marks the statements to which something jumps. */
  public void finish(@Position int end) {
    add(comp.ast.newEnd(NONE, NONE), end);
    for (int label : placed.toArray()) {
      if (comp.syms.has(label, SymFact.REFERENCED)) {
        std.set(comp.syms.first(label), StdFlag.BRANCH_TARGET);
      }
    }
  }
}
