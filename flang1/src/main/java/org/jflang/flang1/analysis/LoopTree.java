package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdSet;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;

/**
 * A procedure of the loop form, as its constructs nest. A pass makes new statements out of these,
 * and {@link #write} puts them in the place of the procedure's rows.
 */
public final class LoopTree {
  /** Without the CONTINUE statements to which nothing jumps. */
  public final List<Stmt> statements;

  private final Ast ast;
  private final Std std;
  private final Body body;
  private final SymMap<Integer> jumps = new SymMap<>();
  private @StdId int next;

  public LoopTree(Compilation comp, Body body) {
    this.body = body;
    ast = comp.ast;
    std = comp.std;
    for (int row : body.statements()) {
      countJumps(comp, std.ast(row), jumps);
    }
    next = body.first();
    statements = readList();
  }

  /** Adds to the count of each label to which a statement may jump. */
  static void countJumps(Compilation comp, @AstId int statement, SymMap<Integer> counts) {
    for (int label : labelsJumpedTo(comp, statement)) {
      counts.put(label, counts.containsKey(label) ? counts.get(label) + 1 : 1);
    }
  }

  static @SymId int[] labelsJumpedTo(Compilation comp, @AstId int statement) {
    SymList labels = new SymList();
    if (comp.ast.is(statement, AstKind.GOTO)) {
      labels.add(comp.ast.gotoLabel(statement));
    } else if (comp.ast.is(statement, AstKind.SWITCH)) {
      for (int choice : comp.astli.items(comp.ast.switchCases(statement))) {
        labels.add(comp.ast.switchCaseLabel(choice));
      }
    }
    return labels.toArray();
  }

  /** Whether the procedure, as it was read, has just so many jumps to a label. */
  boolean hasJumps(@SymId int label, Integer count) {
    return count != null && count.equals(jumps.get(label));
  }

  /** Reads up to the statement that ends or divides the open construct. */
  private List<Stmt> readList() {
    List<Stmt> list = new ArrayList<>();
    while (next != NONE && !endsList(ast.kind(std.ast(next)))) {
      int row = take();
      int node = std.ast(row);
      int label = jumps.containsKey(std.label(row)) ? std.label(row) : NONE;
      switch (ast.kind(node)) {
        case LOOP, DO_WHILE -> list.add(new LoopStmt(row, node, readList(), take()));
        case IF_THEN -> list.add(new IfStmt(row, node, readList(), readElse(), take()));
        default -> {
          if (label != NONE || !ast.is(node, AstKind.CONTINUE)) {
            list.add(new SimpleStmt(row, node, label));
          }
        }
      }
    }
    return list;
  }

  private static boolean endsList(AstKind kind) {
    return kind == AstKind.END_DO || kind == AstKind.END_IF || kind == AstKind.ELSE;
  }

  private List<Stmt> readElse() {
    if (!ast.is(std.ast(next), AstKind.ELSE)) {
      return List.of();
    }
    take();
    return readList();
  }

  private @StdId int take() {
    int row = next;
    next = std.next(row);
    return row;
  }

  /** Makes these the procedure's statements. One that has not changed keeps its row. */
  public void write(List<Stmt> changed) {
    body.clear();
    writeList(changed, new StdSet());
  }

  /** Gives a procedure that has none some statements, in new rows. */
  public static void writeCopy(Compilation comp, Body empty, List<Stmt> statements) {
    StdSet taken = new StdSet();
    Stmt.forEach(
        statements,
        stmt -> {
          taken.add(stmt.row);
          if (stmt instanceof LoopStmt loop) {
            taken.add(loop.endRow);
          } else if (stmt instanceof IfStmt branch) {
            taken.add(branch.endRow);
          }
        });
    new LoopTree(comp, empty).writeList(statements, taken);
  }

  private void writeList(List<Stmt> list, StdSet used) {
    for (Stmt stmt : list) {
      int row = append(stmt.row, stmt.node, used);
      if (stmt instanceof LoopStmt loop) {
        writeList(loop.body, used);
        append(loop.endRow, ast.newEndDo(NONE, NONE), used);
      } else if (stmt instanceof IfStmt branch) {
        writeList(branch.then, used);
        if (!branch.otherwise.isEmpty()) {
          append(branch.row, ast.newElse(NONE, NONE), used);
          writeList(branch.otherwise, used);
        }
        append(branch.endRow, ast.newEndIf(NONE, NONE), used);
      } else if (((SimpleStmt) stmt).label != NONE) {
        body.label(row, ((SimpleStmt) stmt).label);
        std.set(row, StdFlag.BRANCH_TARGET);
      }
    }
  }

  private @StdId int append(@StdId int like, @AstId int node, StdSet used) {
    if (std.ast(like) == node && used.add(like)) {
      std.setLabel(like, NONE);
      body.append(like);
      return like;
    }
    int row = body.append(node, std.position(like));
    std.setBlock(row, std.block(like));
    return row;
  }
}
