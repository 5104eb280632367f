package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;

/** What the statements of one outermost FORALL or WHERE construct assign, and what they read. */
final class ForallDependence extends AbstractExpander {
  private final ManagedObjects objects;
  private final AstList assignments = new AstList();

  /** The FORALL and WHERE statements. */
  private final AstList headers = new AstList();

  private final AstList indices = new AstList();

  ForallDependence(ProcedureContext context, ManagedObjects objects, @StdId int opener) {
    super(context);
    this.objects = objects;
    for (int node : statementsOf(comp, opener)) {
      switch (ast.kind(node)) {
        case FORALL -> {
          headers.add(node);
          for (int control : comp.astli.items(ast.forallControls(node))) {
            indices.add(ast.loopControlIndex(control));
          }
        }
        case WHERE, ELSEWHERE -> headers.add(node);
        case ASSIGN, DEFINED_ASSIGN, POINTER_ASSIGN -> assignments.add(node);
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
    if (assignments.size() == 1) {
      return false;
    }
    for (int assignment : assignments.toArray()) {
      if (reads(expr, assignment, NONE)) {
        return true;
      }
    }
    return false;
  }

  /**
   * No two iterations assign one element, so each may read just the variable that it assigns. But
   * under WHERE they may each assign a part of one variable.
   */
  boolean mustDefer(@AstId int assignment) {
    boolean mayShare = hasWhere() && !isOneToOne(assignment);
    return reads(assignment, assignment, mayShare ? NONE : targetOf(assignment))
        || changesHeaders(assignment);
  }

  private boolean hasWhere() {
    for (int header : headers.toArray()) {
      if (ast.is(header, AstKind.WHERE)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a second run of the loops, which makes the assignments, finds the same variables. */
  boolean hasStableTargets(@AstId int assignment) {
    for (int subscript : comp.symbols.subscriptsOf(targetOf(assignment)).toArray()) {
      if (reads(subscript, assignment, NONE)) {
        return false;
      }
    }
    return !changesHeaders(assignment);
  }

  /** Whether a mask may leave out so many combinations that they far outnumber the elements. */
  boolean mayBeSparse(@AstId int assignment) {
    for (int header : headers.toArray()) {
      if (ast.is(header, AstKind.FORALL) && ast.forallMask(header) != NONE) {
        return indices.size() > 1 && !isOneToOne(assignment);
      }
    }
    return false;
  }

  private boolean isOneToOne(@AstId int assignment) {
    return context.dependence().isOneToOne(targetOf(assignment), indices.toArray());
  }

  /** A mask may read its own iteration's element, unless other iterations' masks read that too. */
  private boolean changesHeaders(@AstId int assignment) {
    int harmless = headers.size() == 1 && isOneToOne(assignment) ? targetOf(assignment) : NONE;
    for (int header : assignments.size() == 1 ? headers.toArray() : new @AstId int[0]) {
      if (reads(header, assignment, harmless)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a node names anything, other than {@code harmless}, that an assignment may change. */
  private boolean reads(@AstId int root, @AstId int assignment, @AstId int harmless) {
    return AstWalker.walk(
        ast,
        (node, walk) -> {
          if (ast.alias(node) != NONE) {
            return;
          }
          if (comp.symbols.is(comp.symbols.whole(node), SymKind.STATEMENT_FUNCTION)) {
            walk.add(syms.definition(comp.symbols.whole(node)));
          } else if ((ast.isLvalue(node) || ast.is(node, AstKind.BINDING_REF))
              && mayChange(assignment, node, harmless)) {
            walk.stop();
          } else if (ast.isLvalue(node)) {
            walk.add(comp.symbols.subscriptsOf(node).toArray());
          } else {
            walk.enter(node);
          }
        },
        root);
  }

  /** Every procedure here is pure, so it can change only its argument and what that points to. */
  private boolean mayChange(@AstId int assignment, @AstId int read, @AstId int harmless) {
    int target = targetOf(assignment);
    boolean callsProcedure =
        ast.is(assignment, AstKind.DEFINED_ASSIGN)
            || (ast.is(assignment, AstKind.ASSIGN) && !objects.isAlwaysInert(ast.type(target)));
    if (ast.is(assignment, AstKind.DEFINED_ASSIGN)
        && read == ast.callCallee(ast.definedAssignCall(assignment))) {
      // The assignments themselves may happen in any order.
      return false;
    }
    boolean comparesSubscripts =
        harmless != NONE
            && ast.is(assignment, AstKind.ASSIGN)
            && types.fitsRegister(ast.type(target));
    boolean overlaps =
        comparesSubscripts
            ? context.dependence().mayReadOtherIteration(target, read, indices.toArray())
            : (read != harmless && context.aliasing().mayOverlap(target, read));
    return overlaps || (callsProcedure && context.aliasing().mayPointInto(ast.type(target), read));
  }
}
