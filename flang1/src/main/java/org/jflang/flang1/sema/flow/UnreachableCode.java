package org.jflang.flang1.sema.flow;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;

/**
 * Finds the first statement of each run that control cannot reach. A constant condition counts as
 * open, since programs choose their features with named constants.
 */
final class UnreachableCode {
  /** An open IF, SELECT or loop. */
  private static final class Construct {
    boolean maySkip = true;
    boolean hasWayOut;
  }

  private final Ast ast;
  private final FlowMessages messages;
  private final Deque<Construct> open = new ArrayDeque<>();
  private boolean isReached = true;

  UnreachableCode(Compilation comp, FlowMessages messages) {
    ast = comp.ast;
    this.messages = messages;
  }

  void check(FlatBody body) {
    for (int place = 0; place < body.size(); place++) {
      int node = body.node(place);
      isReached |= body.isJumpTarget(place);
      switch (ast.kind(node)) {
        case ENTRY -> isReached = true;
        case ELSE_IF -> nextBranch(false);
        case ELSE -> nextBranch(true);
        case CASE -> nextBranch(ast.caseRanges(node) == NONE);
        case END_IF, END_SELECT -> isReached |= leadsOut(open.pop());
        case END_DO -> isReached = open.pop().maySkip;
        // A second STOP or RETURN is a harmless habit, and the rest does nothing.
        case END, RETURN, STOP, GOTO, FAIL, CONTINUE, END_BLOCK, END_REGION, LOOP_HINT -> {}
        default -> execute(node, body.position(place));
      }
      isReached &= !body.endsFlow(place);
    }
  }

  private void execute(@AstId int node, @Position int position) {
    if (!isReached) {
      messages.unreachableCode(position);
      isReached = true;
    }
    switch (ast.kind(node)) {
      case IF_THEN, DO, DO_CONCURRENT -> open.push(new Construct());
      case SELECT_CASE -> {
        open.push(new Construct());
        isReached = false;
      }
      case DO_WHILE -> {
        open.push(new Construct());
        open.element().maySkip = ast.doWhileCondition(node) != NONE;
      }
      default -> {}
    }
  }

  private void nextBranch(boolean isDefault) {
    Construct construct = open.element();
    construct.hasWayOut |= isReached;
    construct.maySkip &= !isDefault;
    isReached = true;
  }

  private static boolean leadsOut(Construct construct) {
    return construct.hasWayOut || construct.maySkip;
  }
}
