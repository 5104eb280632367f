package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/** The statement list of one procedure or main program. It starts with ENTRY and ends with END. */
public final class Body {
  private final Ast ast;
  private final Std std;
  private final Sym syms;
  private final @SymId int procedure;

  public Body(Compilation comp, @SymId int procedure) {
    ast = comp.ast;
    std = comp.std;
    syms = comp.syms;
    this.procedure = procedure;
  }

  public @SymId int procedure() {
    return procedure;
  }

  public @StdId int first() {
    return syms.first(procedure);
  }

  public @StdId int last() {
    return syms.last(procedure);
  }

  /** The statements as they are now, so that a pass may change the list while it walks this. */
  public @StdId int[] statements() {
    StdList all = new StdList();
    for (int stmt = first(); stmt != NONE; stmt = std.next(stmt)) {
      all.add(stmt);
    }
    return all.toArray();
  }

  /** The AST node of each statement. */
  public @AstId int[] nodes() {
    AstList all = new AstList();
    for (int stmt = first(); stmt != NONE; stmt = std.next(stmt)) {
      all.add(std.ast(stmt));
    }
    return all.toArray();
  }

  /** The procedure itself, and then each of its ENTRY statements' procedures. */
  public @SymId int[] entries() {
    SymList entries = new SymList();
    for (int node : nodes()) {
      if (ast.is(node, AstKind.ENTRY)) {
        entries.add(ast.entryProcedure(node));
      }
    }
    return entries.toArray();
  }

  /** Unlinks all statements. */
  public void clear() {
    join(NONE, NONE);
  }

  /** Links a row that is in no list. */
  public void append(@StdId int stmt) {
    link(stmt, last(), NONE);
  }

  public @StdId int append(@AstId int statement, @Position int position) {
    int stmt = std.create(position);
    std.setAst(stmt, statement);
    link(stmt, last(), NONE);
    return stmt;
  }

  /** The new statement takes its neighbour's line and block, but not its label. */
  public @StdId int addBefore(@StdId int neighbour, @AstId int statement) {
    int stmt = like(neighbour, statement, std.position(neighbour));
    link(stmt, std.previous(neighbour), neighbour);
    return stmt;
  }

  public @StdId int addAfter(@StdId int neighbour, @AstId int statement) {
    return addAfter(neighbour, statement, std.position(neighbour));
  }

  public @StdId int addAfter(@StdId int neighbour, @AstId int statement, @Position int position) {
    int stmt = like(neighbour, statement, position);
    link(stmt, neighbour, std.next(neighbour));
    return stmt;
  }

  public void moveBefore(@StdId int neighbour, @StdId int stmt) {
    remove(stmt);
    link(stmt, std.previous(neighbour), neighbour);
  }

  public void remove(@StdId int stmt) {
    join(std.previous(stmt), std.next(stmt));
  }

  /** Puts a label on a statement that has none. */
  public void label(@StdId int stmt, @SymId int label) {
    std.setLabel(stmt, label);
    syms.setFirst(label, stmt);
  }

  private @StdId int like(@StdId int neighbour, @AstId int statement, @Position int position) {
    int stmt = std.create(position);
    std.setAst(stmt, statement);
    std.setBlock(stmt, std.block(neighbour));
    return stmt;
  }

  private void link(@StdId int stmt, @StdId int previous, @StdId int next) {
    join(previous, stmt);
    join(stmt, next);
  }

  private void join(@StdId int previous, @StdId int next) {
    if (previous == NONE) {
      syms.setFirst(procedure, next);
    } else {
      std.setNext(previous, next);
    }
    if (next == NONE) {
      syms.setLast(procedure, previous);
    } else {
      std.setPrevious(next, previous);
    }
  }
}
