package org.jflang.flang1.passes;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Std;
import org.jflang.shared.arena.TableVerifier;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymSet;

/** Holds a procedure to the form that a pass promises. A fault is the compiler's own. */
final class Verifier {
  private final Compilation comp;
  private final Ast ast;
  private final Std std;
  private int uncheckedNodes = 1;

  Verifier(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    std = comp.std;
  }

  void check(Body body, String pass, Form form) {
    List<String> faults = new ArrayList<>(TableVerifier.check(ast, uncheckedNodes));
    uncheckedNodes = ast.size();
    if (faults.isEmpty()) {
      new Walk(body, form, faults).run();
    }
    if (!faults.isEmpty()) {
      throw new IllegalStateException("after the pass '" + pass + "': " + faults.get(0));
    }
  }

  /** The statement that closes a construct; null if this kind opens none. */
  private static AstKind closerOf(AstKind opener) {
    return switch (opener) {
      case IF_THEN -> AstKind.END_IF;
      case DO, LOOP, DO_WHILE, DO_CONCURRENT -> AstKind.END_DO;
      case SELECT_CASE -> AstKind.END_SELECT;
      case WHERE -> AstKind.END_WHERE;
      case FORALL -> AstKind.END_FORALL;
      case BLOCK -> AstKind.END_BLOCK;
      case REGION -> AstKind.END_REGION;
      default -> null;
    };
  }

  private final class Walk {
    private final Body body;
    private final Form form;
    private final List<String> faults;
    private final Deque<AstKind> closers = new ArrayDeque<>();
    private final SymSet labels = new SymSet();
    private final AstSet seen = new AstSet();

    Walk(Body body, Form form, List<String> faults) {
      this.body = body;
      this.form = form;
      this.faults = faults;
    }

    void run() {
      @StdId int[] statements = body.statements();
      for (int stmt : statements) {
        labels.add(std.label(stmt));
      }
      int previous = NONE;
      for (int i = 0; i < statements.length && faults.isEmpty(); i++) {
        int stmt = statements[i];
        comp.diagnostics.workingOn(std.position(stmt));
        require(std.previous(stmt) == previous, std.ast(stmt), "is linked wrongly");
        statement(stmt, std.ast(stmt));
        previous = stmt;
      }
      require(ast.is(std.ast(body.first()), AstKind.ENTRY), std.ast(body.first()), "comes first");
      require(
          previous == body.last() && closers.isEmpty() && ast.is(std.ast(previous), AstKind.END),
          std.ast(previous),
          "comes last");
    }

    private void statement(@StdId int stmt, @AstId int node) {
      AstKind kind = ast.kind(node);
      if (closerOf(kind) != null && (kind != AstKind.REGION || ast.regionOpens(node))) {
        closers.push(closerOf(kind));
      }
      switch (kind) {
        case END_IF, END_DO, END_SELECT, END_WHERE, END_FORALL, END_BLOCK, END_REGION ->
            require(closers.poll() == kind, node, "closes nothing");
        case ELSE, ELSE_IF -> require(closers.peek() == AstKind.END_IF, node, "is outside an IF");
        default -> {}
      }
      if (form != Form.CHECKED) {
        require(std.label(stmt) == NONE || kind == AstKind.CONTINUE, node, "has a label");
        require(
            kind != AstKind.ELSE_IF
                && kind != AstKind.DO
                && kind != AstKind.DO_CONCURRENT
                && !(kind == AstKind.DO_WHILE && ast.doWhileCondition(node) != NONE),
            node,
            "is left");
      }
      AstWalker.walk(ast, this::checkOnce, node);
    }

    private void checkOnce(@AstId int node, AstWalker walk) {
      if (seen.add(node)) {
        node(node);
        walk.enter(node);
      }
    }

    private void node(@AstId int node) {
      switch (ast.kind(node)) {
        case GOTO -> require(labels.contains(ast.gotoLabel(node)), node, "jumps nowhere");
        case SWITCH_CASE ->
            require(
                form.compareTo(Form.LOOPS) < 0 || labels.contains(ast.switchCaseLabel(node)),
                node,
                "jumps nowhere");
        case ASSIGN -> requireAlike(node, ast.assignTarget(node), ast.assignValue(node));
        case BINARY -> {
          if (ast.binaryOperator(node) != Operator.XTOI) {
            requireAlike(node, ast.binaryLeft(node), ast.binaryRight(node));
          }
        }
        case ERROR -> require(false, node, "has drawn no message");
        default -> {}
      }
      if (form.compareTo(Form.LOOPS) >= 0) {
        boolean allowsLoops = form == Form.LOOPS && comp.optimizations.usesLoopForm();
        boolean isAllowed = ast.kind(node).isLow() || (allowsLoops && ast.kind(node).isLoops());
        require(isAllowed && ast.shape(node) == NONE, node, "is not in the form " + form);
      }
    }

    private void requireAlike(@AstId int node, @AstId int one, @AstId int other) {
      int rank = comp.shapes.rankOf(one);
      int otherRank = comp.shapes.rankOf(other);
      require(rank == otherRank || rank == 0 || otherRank == 0, node, "has operands of two ranks");
      boolean mayExtend =
          comp.types.isPolymorphic(ast.type(one))
              || (comp.types.isDerived(ast.type(one)) && comp.types.isDerived(ast.type(other)));
      require(
          mayExtend || comp.types.sameTypeAndKind(ast.type(one), ast.type(other)),
          node,
          "has operands of two types");
    }

    private void require(boolean holds, @AstId int node, String fault) {
      if (!holds) {
        faults.add(ast.kind(node) + " " + node + " " + fault);
      }
    }
  }
}
