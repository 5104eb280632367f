package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.assign.ElementwiseAssignment;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.StdId;

/**
 * The masks of one outermost WHERE construct and those inside it. One array of small integers
 * holds, for each element, the number of the block that has it. Numbers only grow, so a block's
 * elements are those whose number is at least its own. A construct with a single statement needs no
 * array.
 */
final class WhereMasks extends AbstractExpander {
  /**
   * The numbers of a construct's current block, and of the elements that no block has taken yet.
   */
  private record Construct(int active, int pending) {}

  private final ArrayValues values;
  private final Stores stores;
  private final Temporaries temporaries;
  private final ElementwiseAssignment elementwise;
  private final ForallLoops iterations;
  private final Deque<Construct> open = new ArrayDeque<>();
  private final @AstId int onlyMask;
  private final @DtypeId int stateType;
  private int lastNumber = 1;

  /** In a FORALL, that of the iteration whose code is being emitted. */
  private View states;

  WhereMasks(
      ProcedureContext context,
      ArrayValues values,
      Stores stores,
      Temporaries temporaries,
      ElementwiseAssignment elementwise,
      ForallLoops iterations,
      @StdId int opener) {
    super(context);
    this.values = values;
    this.stores = stores;
    this.temporaries = temporaries;
    this.elementwise = elementwise;
    this.iterations = iterations;
    @AstId int[] statements = ForallDependence.statementsOf(comp, opener);
    int mask = ast.whereMask(statements[0]);
    boolean isSingle =
        statements.length == 3
            && !ast.is(statements[1], AstKind.ELSEWHERE)
            && !iterations.isInForall();
    onlyMask = isSingle ? mask : NONE;
    stateType = types.integer(statements.length < Byte.MAX_VALUE / 2 ? 1 : 4);
    open.push(new Construct(1, 0));
    if (iterations.isInForall()) {
      recordForEachIteration(mask);
    } else if (!isSingle) {
      states = temporaries.copy(firstStates(mask));
    }
  }

  private Value firstStates(@AstId int mask) {
    return values.arithmetic(
        stateType, truth -> ops.select(truth[0], number(1), number(0)), value(mask));
  }

  private @AstId int number(int block) {
    return build.integer(stateType, block);
  }

  private void recordForEachIteration(@AstId int mask) {
    GrowingBuffer shapes = new GrowingBuffer(context, temporaries);
    GrowingBuffer tape = new GrowingBuffer(context, temporaries);
    int extentBytes = values.elementBytes(types.index, NONE);
    iterations.forEach(
        () -> {
          Value first = firstStates(mask);
          for (int extent : extents(first)) {
            emit.assign(
                ops.memory(types.index, shapes.append(extentBytes), Origin.PRIVATE), extent);
          }
          stores.store(statesAt(tape.append(values.bytes(first)), first.shape()), first);
        });
    iterations.push(
        inner -> {
          @AstId int[] extents = new @AstId int[comp.shapes.rankOf(mask)];
          for (int dim = 0; dim < extents.length; dim++) {
            extents[dim] =
                emit.save(ops.memory(types.index, shapes.next(extentBytes), Origin.PRIVATE));
          }
          int bytes = ops.timesConstant(ops.product(extents), types.kind(stateType));
          states = statesAt(tape.next(bytes), comp.shapes.ofExtents(extents));
          inner.run();
        },
        List.of(shapes, tape));
  }

  private View statesAt(@AstId int address, @ShdId int shape) {
    return values.contiguous(stateType, address, NONE, shape, Origin.PRIVATE);
  }

  /** The mask of the current block. */
  Value current() {
    return onlyMask != NONE ? value(onlyMask) : compare(Operator.GE, open.element().active());
  }

  private Value compare(Operator operator, int block) {
    return values.arithmetic(
        types.defaultLogical, state -> ops.binary(operator, state[0], number(block)), states);
  }

  void openNested(@AstId int mask) {
    Construct nested = new Construct(lastNumber + 2, lastNumber + 1);
    lastNumber += 2;
    iterations.forEach(() -> divide(current(), mask, nested));
    open.push(nested);
  }

  void elsewhere(@AstId int mask) {
    Construct next = new Construct(++lastNumber, open.pop().pending());
    iterations.forEach(
        () ->
            divide(
                compare(Operator.EQ, next.pending()),
                mask == NONE ? build.logical(true) : mask,
                next));
    open.push(next);
  }

  /**
   * Evaluates a mask for some elements only, and gives each to the active block or leaves it
   * pending.
   */
  private void divide(Value among, @AstId int mask, Construct construct) {
    Value chosen =
        values.arithmetic(
            stateType,
            truth -> ops.select(truth[0], number(construct.active()), number(construct.pending())),
            value(mask));
    elementwise.overwrite(states, chosen, among);
  }

  void closeNested() {
    open.pop();
  }

  void close() {
    if (iterations.isInForall()) {
      iterations.pop();
    }
  }
}
