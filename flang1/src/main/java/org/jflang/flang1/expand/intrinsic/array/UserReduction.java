package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;

/** REDUCE: the program's own function combines the elements, in order. */
final class UserReduction extends AbstractExpander implements Accumulator {
  private static final int IDENTITY = 4;

  private final @AstId int reference;
  private final View total;
  private final @AstId int started;

  UserReduction(Expansion expansion, @AstId int reference, Value array) {
    super(expansion);
    this.reference = reference;
    total = expansion.temporaries.allocate(array.type(), array.length(), NONE);
    started = emit.variableHolding("started", build.logical(false));
  }

  @Override
  public void add(Value element, @AstId int[] position) {
    emit.ifElse(
        started,
        () -> store(expansion.calls.apply(argument(reference, 1), total, element)),
        () -> store(element));
    emit.assign(started, build.logical(true));
  }

  private void store(Value value) {
    expansion.assignments.storeScalar(total, value);
  }

  @Override
  public Value result() {
    int identity = argument(reference, IDENTITY);
    emit.ifThen(
        ops.not(started),
        () ->
            emit.ifElse(
                expansion.evaluator.presence(identity),
                () -> store(value(identity)),
                () -> emit.fail("REDUCE was given no elements and no IDENTITY")));
    return total;
  }
}
