package org.jflang.flang1.analysis;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.runtime.RuntimeAttribute;

/**
 * The variables whose storage a procedure is certain to read or write, and which therefore exist. A
 * dummy that a call does not use need not. Only uses outside all IF constructs and loops count.
 */
public final class CertainUses {
  private final Compilation comp;
  private final Ast ast;
  private final @StdId int[] rows;
  private final SymSet used = new SymSet();

  private CertainUses(Compilation comp, @StdId int... rows) {
    this.comp = comp;
    ast = comp.ast;
    this.rows = rows;
  }

  /** Those that every call uses. */
  public static SymSet ofEveryCall(Compilation comp, Body body) {
    CertainUses uses = new CertainUses(comp, body.statements());
    return comp.syms.has(body.procedure(), SymFlag.ENTRY)
        ? new SymSet()
        : uses.upTo(node -> AstWalker.any(comp.ast, uses::mayLeave, node));
  }

  /** Those that a call has used by the time that it starts any loop. */
  static SymSet beforeEveryLoop(Compilation comp, Body body) {
    CertainUses uses = new CertainUses(comp, body.statements());
    SymSet exits = uses.labelsPastAllLoops();
    return uses.upTo(node -> uses.opensLoop(node) || uses.jumpsElsewhere(node, exits));
  }

  /** Those that every trip of a loop uses, if it has no jumps. */
  static SymSet ofEveryTrip(Compilation comp, LoopStmt loop) {
    CertainUses uses = new CertainUses(comp);
    loop.body.forEach(stmt -> AstWalker.walk(comp.ast, uses::note, stmt.node));
    return uses.used;
  }

  /** Takes the statements up to and including the first that passes the test. */
  private SymSet upTo(AstWalker.NodeTest isLast) {
    int depth = 0;
    for (int row : rows) {
      int node = comp.std.ast(row);
      if (depth == 0) {
        AstWalker.walk(ast, this::note, node);
      }
      switch (ast.kind(node)) {
        case IF_THEN, LOOP, DO_WHILE -> depth++;
        case END_IF, END_DO -> depth--;
        default -> {}
      }
      if (isLast.test(node)) {
        break;
      }
    }
    return used;
  }

  private void note(@AstId int node, AstWalker walk) {
    if (ast.is(node, AstKind.IDENT)) {
      used.add(ast.identSym(node));
    } else if (ast.is(node, AstKind.MEMORY) && ast.memoryReach(node) == Reach.STORAGE) {
      used.add(ast.memoryVariable(node));
    }
    if (mayStopEarly(node)) {
      walk.add(ast.binaryLeft(node));
    } else {
      walk.enter(node);
    }
  }

  /** A condition stops as soon as its answer is known. */
  private boolean mayStopEarly(@AstId int node) {
    return ast.is(node, AstKind.BINARY)
        && (ast.binaryOperator(node) == Operator.LAND || ast.binaryOperator(node) == Operator.LOR);
  }

  private boolean mayLeave(@AstId int node) {
    return switch (ast.kind(node)) {
      case GOTO, SWITCH, RETURN, PLAIN_CALL -> true;
      case RUNTIME_CALL ->
          ast.runtimeCallEntry(node).attributes().contains(RuntimeAttribute.NORETURN);
      default -> false;
    };
  }

  private boolean opensLoop(@AstId int node) {
    return ast.is(node, AstKind.LOOP) || ast.is(node, AstKind.DO_WHILE);
  }

  private boolean jumpsElsewhere(@AstId int node, SymSet labels) {
    for (int label : LoopTree.labelsJumpedTo(comp, node)) {
      if (!labels.contains(label)) {
        return true;
      }
    }
    return false;
  }

  /** Those from which no loop can be reached, such as the one that RETURN jumps to. */
  private SymSet labelsPastAllLoops() {
    SymSet labels = new SymSet();
    for (int at = rows.length - 1; at >= 0; at--) {
      int node = comp.std.ast(rows[at]);
      if (ast.is(node, AstKind.END_DO) || jumpsElsewhere(node, labels)) {
        break;
      }
      labels.add(comp.std.label(rows[at]));
    }
    return labels;
  }
}
