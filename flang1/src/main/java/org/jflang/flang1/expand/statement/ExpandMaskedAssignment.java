package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.assign.ElementwiseAssignment;
import org.jflang.flang1.expand.assign.ExpandAssignment;
import org.jflang.flang1.expand.assign.PointerAssignment;
import org.jflang.flang1.expand.call.ExpandCall;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.LoopOrder;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.StdId;

/**
 * Assignments of all three sorts, and the WHERE and FORALL constructs around them. Each statement
 * in a construct runs for all index values before the next starts, so each gets its own loops.
 */
public final class ExpandMaskedAssignment extends AbstractExpander {
  private final ArrayValues values;
  private final ManagedObjects objects;
  private final Stores stores;
  private final Temporaries temporaries;
  private final ElementwiseAssignment elementwise;
  private final PointerAssignment pointers;
  private final ExpandCall calls;
  private final ExpandAssignment assignments;
  private final ForallLoops iterations;
  private final DeferredAssignments deferredAssignments;
  private final Deque<Runnable> closers = new ArrayDeque<>();
  private WhereMasks where;

  /** The statements of the outermost open construct. */
  private ForallDependence dependence;

  public ExpandMaskedAssignment(
      ProcedureContext context,
      ArrayValues values,
      ManagedObjects objects,
      Stores stores,
      Temporaries temporaries,
      ElementwiseAssignment elementwise,
      PointerAssignment pointers,
      ExpandCall calls,
      ExpandAssignment assignments,
      ForallLoops iterations,
      DeferredAssignments deferredAssignments) {
    super(context);
    this.values = values;
    this.objects = objects;
    this.stores = stores;
    this.temporaries = temporaries;
    this.elementwise = elementwise;
    this.pointers = pointers;
    this.calls = calls;
    this.assignments = assignments;
    this.iterations = iterations;
    this.deferredAssignments = deferredAssignments;
  }

  public void open(@StdId int stmt) {
    int node = comp.std.ast(stmt);
    if (closers.isEmpty()) {
      dependence = new ForallDependence(context, objects, stmt);
    }
    cleanups.openConstruct(emit.procedure());
    cleanups.forConstruct(
        () -> {
          if (ast.is(node, AstKind.FORALL)) {
            iterations.openForall(node, dependence);
            closers.push(iterations::close);
          } else if (where == null) {
            where =
                new WhereMasks(context, values, stores, temporaries, elementwise, iterations, stmt);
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
    cleanups.closeConstruct();
  }

  /** An ASSIGN, DEFINED_ASSIGN or POINTER_ASSIGN. */
  public void assignment(@AstId int node) {
    if (iterations.isInForall() && dependence.mustDefer(node)) {
      assignAfterLoops(node);
    } else if (closers.isEmpty()) {
      assignNow(node);
    } else {
      iterations.forEach(LoopOrder.ANY_ORDER, () -> assignNow(node));
    }
  }

  private void assignNow(@AstId int node) {
    if (ast.is(node, AstKind.POINTER_ASSIGN)) {
      pointTo(node, slotOf(ast.pointerAssignPointer(node)));
    } else if (where != null) {
      byElement(
          node,
          (source, mask) ->
              elementwise.assign(
                  value(dependence.targetOf(node)),
                  source,
                  mask,
                  sinkOf(node),
                  read -> hasSideEffectOn(node, read)));
    } else if (ast.is(node, AstKind.ASSIGN)) {
      assignments.statement(ast.assignTarget(node), ast.assignValue(node));
    } else {
      calls.definedAssignment(ast.definedAssignCall(node));
    }
  }

  /** An impure subroutine can also tell if the elements are taken backwards. */
  private boolean hasSideEffectOn(@AstId int node, Read read) {
    int target = dependence.targetOf(node);
    return ast.is(node, AstKind.ASSIGN)
        ? elementwise.hasSideEffectOn(ast.type(target), read)
        : calls.mayChangeRightSide(ast.definedAssignCall(node), read.designator());
  }

  private void assignAfterLoops(@AstId int node) {
    int target = dependence.targetOf(node);
    boolean runsTwice =
        isPlainStore(node) && storesIntrinsicData(target) && dependence.hasStableTargets(node);
    if (runsTwice
        && ast.shape(target) == NONE
        && types.fitsRegister(ast.type(target))
        && !dependence.mayBeSparse(node)) {
      assignFromArray(target, ast.assignValue(node));
    } else if (runsTwice) {
      assignFromTape(target, ast.assignValue(node));
    } else if (ast.is(node, AstKind.POINTER_ASSIGN) || isPlainStore(node)) {
      DeferredStores deferred = new DeferredStores(context, values, temporaries);
      iterations.forEach(() -> storeLater(node, deferred));
      deferred.apply();
    } else {
      DeferredAssignments.Log deferred = deferredAssignments.open(target, bareSource(node));
      iterations.forEach(
          () -> {
            assignLater(node, deferred);
            deferred.recordNotification();
          });
      deferred.apply();
    }
  }

  /** A structure may hold a pointer on the way to another iteration's variable. */
  private boolean storesIntrinsicData(@AstId int target) {
    int type = ast.type(target);
    return where == null
        && !ast.has(target, AstFlag.CALLS)
        && !ast.is(target, AstKind.IDENT)
        && (types.fitsRegister(type) || types.isCharacter(type));
  }

  /** One run of the loops computes the values, and another stores them. */
  private void assignFromArray(@AstId int target, @AstId int source) {
    int shape = comp.shapes.ofExtents(iterations.mostIterations());
    View pending = temporaries.allocate(ast.type(target), NONE, shape);
    forEachWith(pending, element -> elementwise.assignScalar(element, value(source)));
    forEachWith(pending, element -> elementwise.assignScalar(view(target), element));
  }

  /** The same for values whose sizes may differ. */
  private void assignFromTape(@AstId int target, @AstId int source) {
    GrowingBuffer tape = new GrowingBuffer(context, temporaries);
    iterations.forEach(
        () -> {
          Value variable = value(target);
          Value value = value(source);
          stores.store(
              standIn(variable, values.commonShape(variable, value), tape, tape::append), value);
        });
    tape.rewind();
    iterations.forEach(
        () -> {
          Value variable = value(target);
          stores.store(variable, standIn(variable, variable.shape(), tape, tape::next));
        });
  }

  private interface TapeStep {
    @AstId
    int advance(@AstId int bytes);
  }

  private View standIn(Value variable, @ShdId int shape, GrowingBuffer tape, TapeStep step) {
    int address = step.advance(emit.save(tape.padded(values.bytes(variable))));
    return values.contiguous(variable.type(), address, variable.length(), shape, Origin.PRIVATE);
  }

  /** Gives each iteration the next element of an array. */
  private void forEachWith(View array, Consumer<View> action) {
    int count = emit.variableHolding("count", build.zero);
    iterations.forEach(
        () -> {
          action.accept((View) at(array, emit.save(count)));
          emit.increase(count, build.one);
        });
  }

  private boolean isPlainStore(@AstId int node) {
    int target = dependence.targetOf(node);
    return ast.is(node, AstKind.ASSIGN)
        && !comp.symbols.isCoindexed(target)
        && !assignments.isMoreThanStore(target, ast.assignValue(node));
  }

  /** Without the parentheses that a defined assignment puts around it. */
  private @AstId int bareSource(@AstId int node) {
    int source = dependence.sourceOf(node);
    return (ast.is(node, AstKind.DEFINED_ASSIGN) && ast.is(source, AstKind.PARENS))
        ? ast.parensOperand(source)
        : source;
  }

  private void storeLater(@AstId int node, DeferredStores deferred) {
    if (ast.is(node, AstKind.POINTER_ASSIGN)) {
      Slot pointer = slotOf(ast.pointerAssignPointer(node));
      int standIn =
          deferred.standIn(
              pointer.address(), build.index(comp.layout.storageBytes(pointer.object())));
      pointTo(node, new Slot(pointer.object(), standIn, Origin.PRIVATE));
      return;
    }
    Stores.Sink sink = (target, value) -> elementwise.assignScalar(deferred.standIn(target), value);
    byElement(
        node,
        (source, mask) -> elementwise.assign(value(dependence.targetOf(node)), source, mask, sink));
  }

  private void assignLater(@AstId int node, DeferredAssignments.Log deferred) {
    if (where != null) {
      byElement(
          node,
          (source, mask) -> deferred.recordElements(deferred.place(), source, mask, sinkOf(node)));
    } else if (ast.is(node, AstKind.ASSIGN)) {
      deferred.record(assignments::statement, sinkOf(node));
    } else {
      deferred.record(
          (target, source) -> calls.definedAssignment(ast.definedAssignCall(node), target, source),
          sinkOf(node));
    }
  }

  private void pointTo(@AstId int node, Slot pointer) {
    pointers.pointTo(pointer, ast.pointerAssignTarget(node), ast.pointerAssignBounds(node));
  }

  private Stores.Sink sinkOf(@AstId int node) {
    return ast.is(node, AstKind.ASSIGN)
        ? elementwise::assignScalar
        : (target, value) -> calls.definedAssignment(ast.definedAssignCall(node), target, value);
  }

  /** Gives an action the right side, and the mask or null. */
  private void byElement(@AstId int node, BiConsumer<Value, Value> action) {
    Value mask = where == null ? null : where.current();
    Runnable assignment = () -> action.accept(value(dependence.sourceOf(node)), mask);
    if (mask != null && dividesScalars(dependence.sourceOf(node))) {
      emit.ifThen(anyOf(mask), assignment);
    } else {
      assignment.run();
    }
  }

  private @AstId int anyOf(Value mask) {
    int found = emit.variableHolding("any", build.logical(false));
    emit.forEach(
        mask.shape(),
        indices ->
            emit.ifThen(load(at(mask, indices)), () -> emit.assign(found, build.logical(true))));
    return emit.settle(found);
  }

  /** A scalar quotient is computed before the loop, and must not trap if no element needs it. */
  private boolean dividesScalars(@AstId int expr) {
    return AstWalker.any(
        ast,
        node ->
            divides(node)
                && ast.shape(node) == NONE
                && ast.alias(node) == NONE
                && types.isInteger(ast.type(node)),
        expr);
  }

  private boolean divides(@AstId int node) {
    return ast.is(node, AstKind.BINARY)
        ? ast.binaryOperator(node) == Operator.DIV
        : ast.is(node, AstKind.INTRINSIC)
            && (ast.intrinsicId(node) == Intrinsic.MOD
                || ast.intrinsicId(node) == Intrinsic.MODULO);
  }
}
