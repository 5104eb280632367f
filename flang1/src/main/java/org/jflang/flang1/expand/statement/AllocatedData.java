package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Descriptors;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.RuntimeChecks;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Operator;
import org.jflang.shared.ids.ArgtId;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Gets the storage that ALLOCATE asks for, and gives it its first value. */
public final class AllocatedData extends AbstractExpander {

  /** No address space holds more; products are compared with this as reals, which cannot wrap. */
  private static final double MOST_BYTES = 0x1p62;

  private final RuntimeChecks checks;
  private final ArrayValues values;
  private final Descriptors descriptors;
  private final ManagedObjects objects;
  private final Stores stores;
  private final Temporaries temporaries;
  private final Moves moves;
  private final Lifetimes lifetimes;
  private final LengthParameters lengthParameters;

  public AllocatedData(
      ProcedureContext context,
      RuntimeChecks checks,
      ArrayValues values,
      Descriptors descriptors,
      ManagedObjects objects,
      Stores stores,
      Temporaries temporaries,
      Moves moves,
      Lifetimes lifetimes,
      LengthParameters lengthParameters) {
    super(context);
    this.checks = checks;
    this.values = values;
    this.descriptors = descriptors;
    this.objects = objects;
    this.stores = stores;
    this.temporaries = temporaries;
    this.moves = moves;
    this.lifetimes = lifetimes;
    this.lengthParameters = lengthParameters;
  }

  /** Gives raw storage its value. The result is a status, or NONE where nothing can fail. */
  interface Definition {
    @AstId
    int define(View data);
  }

  /** The size, or -1 if it is too large to compute. */
  private @AstId int checkedBytes(View wanted) {
    int real = types.real(8);
    int estimate = ops.convert(values.elementBytes(wanted), real);
    for (int extent : extents(wanted)) {
      estimate = ops.binary(Operator.MUL, estimate, ops.convert(extent, real));
    }
    double most =
        Math.min(MOST_BYTES, Math.scalb(1.0, 8 * comp.options.target().pointerBytes() - 1));
    return ops.select(
        ops.less(estimate, ops.real(real, most)), values.bytes(wanted), build.index(-1));
  }

  /** Running out of memory for its components leaves the object without data. */
  void obtain(
      Slot slot, View wanted, @ArgtId int allocator, Definition definition, Runnable failure) {
    int address =
        allocator == NONE
            ? emit.runtime(RuntimeEntry.TRY_ALLOCATE, checkedBytes(wanted))
            : emit.runtime(
                RuntimeEntry.OMP_TRY_ALLOCATE,
                checkedBytes(wanted),
                scalar(comp.argt.argument(allocator, 0)),
                scalar(comp.argt.argument(allocator, 1)));
    emit.ifElse(
        ops.isNull(address),
        failure,
        () -> define(slot, wanted.movedTo(address), definition, failure));
  }

  private void define(Slot slot, View data, Definition definition, Runnable failure) {
    int status = definition.define(data);
    if (status == NONE) {
      descriptors.associate(slot, data);
      return;
    }
    emit.ifElse(
        ops.equal(status, build.integer(ast.type(status), 0)),
        () -> descriptors.associate(slot, data),
        () -> {
          emit.runtime(RuntimeEntry.FREE, data.address());
          failure.run();
        });
  }

  @AstId
  int initialize(View data, Value mold, Value[] lengths) {
    if (mold != null
        && (types.hasLengths(data.type())
            || (types.isPolymorphic(data.type()) && mold instanceof View))) {
      return objects.tryInitializeLike(data, temporaries.inMemory(mold));
    }
    lifetimes.initialize(data);
    if (lengths != null) {
      lengthParameters.establish(data, lengths);
    }
    return NONE;
  }

  @AstId
  int copy(View data, Value source, boolean sourceEnds) {
    checks.conformance(data, source);
    if (types.mayOwnStorage(data.type())) {
      int status = emit.variableHolding("status", build.zero);
      emit.ifElse(
          sourceEnds ? moves.canMove(data, source) : build.logical(false),
          () -> objects.move(data, source),
          () -> emit.assign(status, objects.tryClone(data, temporaries.inMemory(source))));
      return status;
    }
    stores.store(data, source);
    return NONE;
  }
}
