package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.call.ExpandCall;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;

/** REDUCE: the program's own function combines the elements, in order. */
final class UserReduction extends AbstractExpander implements Accumulator {
  private static final int IDENTITY = 4;

  private final Stores stores;
  private final ExpandCall calls;
  private final @AstId int reference;
  private final View total;
  private final @AstId int started;

  UserReduction(
      ProcedureContext context,
      Stores stores,
      Temporaries temporaries,
      ExpandCall calls,
      @AstId int reference,
      Value array) {
    super(context);
    this.stores = stores;
    this.calls = calls;
    this.reference = reference;
    total = temporaries.allocate(array.type(), array.length(), NONE);
    started = emit.variableHolding("started", build.logical(false));
  }

  @Override
  public void add(Value element, @AstId int[] position) {
    emit.ifElse(
        started,
        () -> store(calls.apply(argument(reference, 1), total, element)),
        () -> store(element));
    emit.assign(started, build.logical(true));
  }

  private void store(Value value) {
    stores.storeScalar(total, value);
  }

  @Override
  public Value result() {
    int identity = argument(reference, IDENTITY);
    emit.ifThen(
        ops.not(started),
        () ->
            emit.ifElse(
                presence(identity),
                () -> store(value(identity)),
                () -> emit.fail("REDUCE was given no elements and no IDENTITY")));
    return total;
  }
}
