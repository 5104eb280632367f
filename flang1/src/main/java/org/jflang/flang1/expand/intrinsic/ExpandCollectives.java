package org.jflang.flang1.expand.intrinsic;

import org.jflang.flang1.expand.call.ExpandCall;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.CoarrayStorage;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.ReductionLayout;
import org.jflang.shared.runtime.RuntimeEntry;

/** The collective subroutines. The runtime moves bytes, and the code made here combines values. */
public final class ExpandCollectives extends SubroutineFamily {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final Stores stores;
  private final Temporaries temporaries;
  private final ElementalOperations operations;
  private final CoarrayStorage coarrays;
  private final ExpandCall calls;

  public ExpandCollectives(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      Strings strings,
      Stores stores,
      Temporaries temporaries,
      ElementalOperations operations,
      CoarrayStorage coarrays,
      ExpandCall calls) {
    super(context, strings, temporaries);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.stores = stores;
    this.temporaries = temporaries;
    this.operations = operations;
    this.coarrays = coarrays;
    this.calls = calls;
  }

  @Override
  Code codeFor(Intrinsic id) {
    return switch (id) {
      case CO_BROADCAST -> this::broadcast;
      case CO_SUM ->
          a ->
              reduce(
                  a,
                  (own, other) ->
                      store(own, register(ops.binary(Operator.ADD, load(own), load(other)))));
      case CO_MAX -> a -> reduce(a, (own, other) -> keepExtreme(Operator.GT, own, other));
      case CO_MIN -> a -> reduce(a, (own, other) -> keepExtreme(Operator.LT, own, other));
      case CO_REDUCE -> a -> reduce(a, (own, other) -> store(own, calls.apply(a[1], own, other)));
      default -> null;
    };
  }

  private void store(View target, Value value) {
    stores.storeScalar(target, value);
  }

  private void keepExtreme(Operator beats, View own, Value other) {
    int isBeaten = load(operations.operate(beats, types.defaultLogical, other, own));
    int isNan =
        types.isReal(own.type())
            ? ops.binary(Operator.NE, load(own), load(own))
            : build.logical(false);
    emit.ifThen(ops.or(isBeaten, isNan), () -> store(own, other));
  }

  private void broadcast(@AstId int[] arguments) {
    int source = index(arguments[1]);
    View data = temporaries.contiguous(view(arguments[0]), true);
    int table =
        types.mayOwnStorage(data.type()) ? dynamicTypes.table(data.type()) : build.nullAddress;
    int status =
        emit.runtime(
            RuntimeEntry.COLLECTIVE_BROADCAST,
            data.address(),
            values.bytes(data),
            table,
            source,
            emit.file(),
            emit.line());
    coarrays.report(status, arguments[2], arguments[3]);
  }

  /** The last arguments are RESULT_IMAGE, STAT and ERRMSG. */
  private void reduce(@AstId int[] arguments, Stores.Sink combine) {
    int self = emit.runtime(RuntimeEntry.IMAGE_THIS, build.nullAddress);
    int receiver = scalarOr(arguments[arguments.length - 3], self);
    emit.runtime(
        RuntimeEntry.IMAGE_SELECT,
        receiver,
        build.nullAddress,
        build.zero,
        emit.file(),
        emit.line());
    View variable = values.pin(view(arguments[0]));
    View total = temporaries.copy(variable);
    View incoming = temporaries.raw(total.type(), total.length(), total.shape());
    int bytes = emit.save(values.bytes(total));
    int stateBytes = ReductionLayout.size(comp.options.target().pointerBytes());
    View state = integers(types.integer(Integer.BYTES), stateBytes / Integer.BYTES);
    emit.fillBytes(state.address(), 0, build.index(stateBytes));
    int again = emit.newLabel();
    emit.place(again);
    int more =
        emit.runtime(RuntimeEntry.COLLECTIVE_NEXT, state.address(), incoming.address(), bytes);
    emit.ifThen(
        ops.equal(more, build.integer(ast.type(more), 1)),
        () -> {
          emit.forEach(
              total.shape(),
              indices -> combine.accept((View) at(total, indices), at(incoming, indices)));
          emit.jump(again);
        });
    int status =
        emit.runtime(RuntimeEntry.COLLECTIVE_FINISH, state.address(), total.address(), bytes);
    emit.ifThen(ops.equal(receiver, self), () -> stores.store(variable, total));
    coarrays.report(status, arguments[arguments.length - 2], arguments[arguments.length - 1]);
  }
}
