package org.jflang.flang1.transform.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.transform.expand.Assignments;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Mechanism;
import org.jflang.flang1.transform.expand.Origin;
import org.jflang.flang1.transform.expand.Slot;
import org.jflang.flang1.transform.expand.Value;
import org.jflang.flang1.transform.expand.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;

/**
 * Assignments of all three sorts, and the WHERE and FORALL constructs around them. Each statement
 * in a construct runs for all index values before the next starts, so each gets its own loops.
 */
public final class MaskedAssignments extends Mechanism {
  private final Iterations iterations;
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private WhereMasks where;

  /** The statements of the outermost open construct. */
  private ForallDependence dependence;

  public MaskedAssignments(Expansion expansion) {
    super(expansion);
    iterations = new Iterations(expansion);
  }

  public void open(@StdId int stmt) {
    int node = comp.std.ast(stmt);
    if (closers.isEmpty()) {
      dependence = new ForallDependence(expansion, stmt);
    }
    expansion.cleanups.openConstruct(expansion.body.procedure());
    expansion.cleanups.forConstruct(
        () -> {
          if (ast.is(node, AstKind.FORALL)) {
            iterations.openForall(node, dependence);
            closers.push(iterations::close);
          } else if (where == null) {
            where = new WhereMasks(expansion, iterations, stmt);
            closers.push(this::closeOutermostWhere);
          } else {
            where.openNested(ast.whereMask(node));
            closers.push(where::closeNested);
          }
        });
  }

  private void closeOutermostWhere() {
    where.close();
    where = null;
  }

  public boolean isInConstruct() {
    return !closers.isEmpty();
  }

  public void elsewhere(@AstId int mask) {
    where.elsewhere(mask);
  }

  public void close() {
    closers.pop().run();
    expansion.cleanups.closeConstruct();
  }

  /** An ASSIGN, DEFINED_ASSIGN or POINTER_ASSIGN. */
  public void assignment(@AstId int node) {
    if (iterations.isInForall() && dependence.mustDefer(node)) {
      DeferredStores deferred = new DeferredStores(expansion);
      iterations.forEach(() -> assignLater(node, deferred));
      deferred.apply();
    } else if (closers.isEmpty()) {
      assignNow(node);
    } else {
      iterations.forEach(() -> assignNow(node));
    }
  }

  private void assignNow(@AstId int node) {
    if (ast.is(node, AstKind.POINTER_ASSIGN)) {
      pointTo(node, expansion.designators.slot(ast.pointerAssignPointer(node)));
    } else if (where != null) {
      byElement(node, sinkOf(node));
    } else if (ast.is(node, AstKind.ASSIGN)) {
      expansion.assignments.statement(ast.assignTarget(node), ast.assignValue(node));
    } else {
      expansion.calls.definedAssignment(ast.definedAssignCall(node));
    }
  }

  private void assignLater(@AstId int node, DeferredStores deferred) {
    if (comp.symbols.isCoindexed(dependence.targetOf(node))) {
      throw expansion.unsupported(
          "a FORALL that both reads a coarray and assigns it on another image");
    }
    if (ast.is(node, AstKind.POINTER_ASSIGN)) {
      Slot pointer = expansion.designators.slot(ast.pointerAssignPointer(node));
      int standIn =
          deferred.standIn(
              pointer.address(), build.index(comp.layout.storageBytes(pointer.object())));
      pointTo(node, new Slot(pointer.object(), standIn, Origin.PRIVATE));
    } else if (ast.is(node, AstKind.ASSIGN) || isElemental(ast.definedAssignCall(node))) {
      Assignments.Sink sink = sinkOf(node);
      byElement(node, (target, value) -> sink.accept(deferred.standIn(target), value));
    } else {
      Value target = value(dependence.targetOf(node));
      View copy = expansion.temporaries.copy(target);
      expansion.calls.definedAssignment(
          ast.definedAssignCall(node), copy, value(dependence.sourceOf(node)));
      expansion.assignments.assign(
          target,
          copy,
          null,
          (element, value) -> expansion.assignments.assignScalar(deferred.standIn(element), value));
    }
  }

  private boolean isElemental(@AstId int call) {
    return syms.has(
        comp.symbols.interfaceOf(comp.symbols.whole(ast.callCallee(call))), SymFlag.ELEMENTAL);
  }

  private void pointTo(@AstId int node, Slot pointer) {
    expansion.assignments.pointTo(
        pointer, ast.pointerAssignTarget(node), ast.pointerAssignBounds(node));
  }

  private Assignments.Sink sinkOf(@AstId int node) {
    return ast.is(node, AstKind.ASSIGN)
        ? expansion.assignments::assignScalar
        : (target, value) ->
            expansion.calls.definedAssignment(ast.definedAssignCall(node), target, value);
  }

  private void byElement(@AstId int node, Assignments.Sink sink) {
    Value mask = where == null ? null : where.current();
    Runnable assignment =
        () -> {
          Value source = value(dependence.sourceOf(node));
          expansion.assignments.assign(value(dependence.targetOf(node)), source, mask, sink);
        };
    if (mask != null && dividesScalars(dependence.sourceOf(node))) {
      emit.ifThen(anyOf(mask), assignment);
    } else {
      assignment.run();
    }
  }

  /** A scalar quotient is computed before the loop, and must not trap if no element needs it. */
  private boolean dividesScalars(@AstId int expr) {
    AstList pending = new AstList();
    pending.add(expr);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      boolean divides =
          ast.is(node, AstKind.BINARY)
              ? ast.binaryOperator(node) == Operator.DIV
              : ast.is(node, AstKind.INTRINSIC)
                  && (ast.intrinsicId(node) == Intrinsic.MOD
                      || ast.intrinsicId(node) == Intrinsic.MODULO);
      if (divides
          && ast.shape(node) == NONE
          && ast.alias(node) == NONE
          && types.isInteger(ast.type(node))) {
        return true;
      }
      ast.forEachChild(node, pending::add);
    }
    return false;
  }

  private @AstId int anyOf(Value mask) {
    int found = emit.variableHolding("any", build.logical(false));
    emit.forEach(
        mask.shape(),
        new boolean[rank(mask)],
        indices ->
            emit.ifThen(load(at(mask, indices)), () -> emit.assign(found, build.logical(true))));
    return emit.settle(found);
  }
}
