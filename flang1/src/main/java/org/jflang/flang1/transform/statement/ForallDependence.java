package org.jflang.flang1.transform.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.StdId;

/** What the statements of one outermost FORALL or WHERE construct assign, and what they read. */
final class ForallDependence extends Mechanism {
  private final AstList targets = new AstList();

  /** The FORALL and WHERE statements. */
  private final AstList headers = new AstList();

  ForallDependence(Expansion expansion, @StdId int opener) {
    super(expansion);
    for (int node : statementsOf(comp, opener)) {
      switch (ast.kind(node)) {
        case FORALL, WHERE, ELSEWHERE -> headers.add(node);
        case ASSIGN, DEFINED_ASSIGN, POINTER_ASSIGN -> targets.add(targetOf(node));
        default -> {}
      }
    }
  }

  /** From a FORALL or WHERE statement to its end. */
  static @AstId int[] statementsOf(Compilation comp, @StdId int opener) {
    AstList nodes = new AstList();
    int depth = 0;
    for (int stmt = opener; depth > 0 || stmt == opener; stmt = comp.std.next(stmt)) {
      int node = comp.std.ast(stmt);
      switch (comp.ast.kind(node)) {
        case FORALL, WHERE -> depth++;
        case END_FORALL, END_WHERE -> depth--;
        default -> {}
      }
      nodes.add(node);
    }
    return nodes.toArray();
  }

  @AstId
  int targetOf(@AstId int assignment) {
    return switch (ast.kind(assignment)) {
      case ASSIGN -> ast.assignTarget(assignment);
      case POINTER_ASSIGN -> ast.pointerAssignPointer(assignment);
      default -> comp.argt.argument(ast.callArguments(ast.definedAssignCall(assignment)), 0);
    };
  }

  @AstId
  int sourceOf(@AstId int assignment) {
    return ast.is(assignment, AstKind.ASSIGN)
        ? ast.assignValue(assignment)
        : comp.argt.argument(ast.callArguments(ast.definedAssignCall(assignment)), 1);
  }

  /** With only one assignment, {@link #mustDefer} protects the limits and masks instead. */
  boolean mustRecord(@AstId int expr) {
    if (targets.size() == 1) {
      return false;
    }
    for (int target : targets.toArray()) {
      if (reads(expr, target, NONE)) {
        return true;
      }
    }
    return false;
  }

  /** No two iterations assign one element, so each may read just the one that it assigns. */
  boolean mustDefer(@AstId int assignment) {
    int target = targetOf(assignment);
    if (reads(assignment, target, target)) {
      return true;
    }
    for (int header : targets.size() == 1 ? headers.toArray() : new @AstId int[0]) {
      if (reads(header, target, header == headers.get(0) && headers.size() == 1 ? target : NONE)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a node names anything, other than {@code harmless}, that may overlap a target. */
  private boolean reads(@AstId int root, @AstId int target, @AstId int harmless) {
    AstSet seen = new AstSet();
    AstList pending = new AstList();
    pending.add(root);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (!seen.add(node) || ast.alias(node) != NONE) {
        continue;
      }
      if (!ast.isLvalue(node)) {
        ast.forEachChild(node, pending::add);
      } else if (comp.symbols.is(comp.symbols.whole(node), SymKind.STATEMENT_FUNCTION)) {
        pending.add(syms.definition(comp.symbols.whole(node)));
      } else if (node != harmless && expansion.overlap.mayOverlap(target, node)) {
        return true;
      } else {
        pending.addAll(comp.symbols.subscriptsOf(node).toArray());
      }
    }
    return false;
  }
}
