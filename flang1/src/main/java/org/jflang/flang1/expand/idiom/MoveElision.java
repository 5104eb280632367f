package org.jflang.flang1.expand.idiom;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstToAst;
import org.jflang.shared.options.Optimization;

/**
 * Takes what a function's result or a constructor's value owns, in place of a copy that would be
 * followed by the original's end. That is done only if no final subroutine or defined assignment
 * could tell.
 */
public final class MoveElision extends AbstractExpander implements Moves {
  private final Descriptors descriptors;
  private final ManagedObjects objects;
  private final Stores stores;

  /** For the settled address of a result on the heap, the place whose cleanup will free it. */
  private final AstToAst owners = new AstToAst();

  public MoveElision(
      ProcedureContext context, Descriptors descriptors, ManagedObjects objects, Stores stores) {
    super(context);
    this.descriptors = descriptors;
    this.objects = objects;
    this.stores = stores;
  }

  @Override
  public void noteAllocatableResult(View result, Slot slot) {
    owners.put(result.address(), dataAddress(slot));
  }

  @Override
  public @AstId int canAdopt(View wanted, Value temporary) {
    if (!objects.isAlike(wanted, temporary) || owners.get(((View) temporary).address()) == NONE) {
      return build.logical(false);
    }
    View result = (View) temporary;
    // A result that has no data has no dynamic type to allocate either.
    int ifNull = build.logical(types.isPolymorphic(result.type()));
    if (!applies(Optimization.MOVE_ELISION)) {
      return ops.and(ifNull, ops.isNull(result.address()));
    }
    int isInert = emit.variableHolding("inert", ifNull);
    emit.ifThen(ops.notNull(result.address()), () -> emit.assign(isInert, objects.isInert(result)));
    return isInert;
  }

  @Override
  public void adopt(Slot slot, View wanted, Value temporary) {
    int address = ((View) temporary).address();
    descriptors.associate(slot, wanted.movedTo(address));
    emit.assign(owners.get(address), build.nullAddress);
  }

  @Override
  public @AstId int canMove(View raw, Value temporary) {
    return objects.isAlike(raw, temporary)
            && types.mayOwnStorage(raw.type())
            && applies(Optimization.MOVE_ELISION)
        ? objects.isInert((View) temporary)
        : build.logical(false);
  }

  @Override
  public void store(View raw, Value value, boolean valueEnds) {
    emit.ifElse(
        valueEnds ? canMove(raw, value) : build.logical(false),
        () -> objects.move(raw, value),
        () -> stores.store(raw, value));
  }
}
