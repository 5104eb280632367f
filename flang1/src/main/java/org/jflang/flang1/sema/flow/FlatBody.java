package org.jflang.flang1.sema.flow;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.StdFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.runtime.StopKind;

/**
 * A procedure's statements, numbered in their order, with its cycles. A cycle is a run of places
 * that control may go round: loops, backward jumps and parallel constructs, joined where they
 * overlap.
 */
final class FlatBody {
  final @SymId int procedure;
  private final Compilation comp;
  private final Ast ast;
  private final @StdId int[] statements;
  private final List<VariableAccesses> accesses = new ArrayList<>();
  private final int[] cycleStarts;
  private final int[] cycleEnds;

  FlatBody(Compilation comp, @SymId int procedure) {
    this.comp = comp;
    this.procedure = procedure;
    ast = comp.ast;
    statements = new Body(comp, procedure).statements();
    for (int place = 0; place < size(); place++) {
      accesses.add(new VariableAccesses(comp, node(place)));
    }
    cycleStarts = new int[size()];
    cycleEnds = new int[size()];
    joinCycles(returnsTo());
  }

  /** For each place, the last one that leads back to it; 0 if none does. */
  private int[] returnsTo() {
    int[] latest = new int[size()];
    SymMap<Integer> labels = new SymMap<>();
    IntArrayList open = new IntArrayList();
    for (int place = 0; place < size(); place++) {
      int node = node(place);
      if (isJumpTarget(place)) {
        labels.put(comp.std.label(statements[place]), place);
      }
      switch (ast.kind(node)) {
        case DO, DO_WHILE, DO_CONCURRENT, FORALL -> open.add(place);
        case REGION -> {
          if (ast.regionOpens(node)) {
            open.add(place);
          }
        }
        case END_DO, END_FORALL, END_REGION -> latest[open.popInt()] = place;
        default -> {}
      }
      for (int label : accesses.get(place).jumps()) {
        if (labels.containsKey(label)) {
          latest[labels.get(label)] = place;
        }
      }
    }
    return latest;
  }

  private void joinCycles(int[] latest) {
    for (int start = 0; start < size(); ) {
      int end = start;
      for (int place = start; place <= end; place++) {
        end = Math.max(end, latest[place]);
      }
      if (latest[start] > 0) {
        Arrays.fill(cycleStarts, start, end + 1, start);
        Arrays.fill(cycleEnds, start, end + 1, end + 1);
      }
      start = end + 1;
    }
  }

  int size() {
    return statements.length;
  }

  @AstId
  int node(int place) {
    return comp.std.ast(statements[place]);
  }

  @Position
  int position(int place) {
    return comp.std.position(statements[place]);
  }

  List<VariableAccesses.Access> accesses(int place) {
    return accesses.get(place).all();
  }

  boolean isJumpTarget(int place) {
    return comp.std.has(statements[place], StdFlag.BRANCH_TARGET);
  }

  boolean isInCycle(int place) {
    return cycleEnds[place] > 0;
  }

  int cycleStart(int place) {
    return cycleStarts[place];
  }

  /** The place after the cycle; 0 outside any. */
  int cycleEnd(int place) {
    return cycleEnds[place];
  }

  /** Whether the next statement never follows this one. */
  boolean endsFlow(int place) {
    int node = node(place);
    return switch (ast.kind(node)) {
      case GOTO, ARITHMETIC_IF, RETURN -> true;
      case STOP -> ast.stopKind(node) != StopKind.PAUSE;
      default -> false;
    };
  }

  /** A call that ends a branch may be one of an error handler, which does not return. */
  boolean mayLeave(int place) {
    if (ast.is(node(place), AstKind.EVALUATE)) {
      AstKind next = ast.kind(node(place + 1));
      if (next == AstKind.RETURN || dividesBranches(next)) {
        return true;
      }
    }
    return endsFlow(place) || accesses.get(place).jumps().length > 0;
  }

  private static boolean dividesBranches(AstKind kind) {
    return switch (kind) {
      case ELSE_IF, ELSE, END_IF, CASE, END_SELECT, END_BLOCK -> true;
      default -> false;
    };
  }
}
