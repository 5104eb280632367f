package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.function.Supplier;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Register;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Storage that lasts until the end of the current cleanup scope. None of it grows the stack. */
public final class Temporaries extends AbstractExpander {
  private final ArrayValues values;
  private final TemporaryRemarks remarks;
  private final Ownership ownership;
  private final Stores stores;

  public Temporaries(
      ProcedureContext context,
      ArrayValues values,
      TemporaryRemarks remarks,
      Ownership ownership,
      Stores stores) {
    super(context);
    this.values = values;
    this.remarks = remarks;
    this.ownership = ownership;
    this.stores = stores;
  }

  /** Contiguous storage, to be stored into once. The length and shape are settled, or NONE. */
  public View allocate(@DtypeId int type, @AstId int length, @ShdId int shape) {
    View storage = raw(type, length, shape);
    if (types.mayOwnStorage(type)) {
      emit.fillBytes(storage.address(), 0, values.bytes(storage));
      cleanups.add(() -> ownership.discard(storage));
    }
    return storage;
  }

  /** The same, but nothing that its contents own is freed with it. */
  public View raw(@DtypeId int type, @AstId int length, @ShdId int shape) {
    if (shape != NONE || (length != NONE && !comp.constants.isInteger(length))) {
      remarks.temporary();
    }
    return unremarked(type, length, shape);
  }

  /** The same, for a caller that makes its own remark. */
  public View unremarked(@DtypeId int type, @AstId int length, @ShdId int shape) {
    int count = ops.product(comp.shd.uppers(shape));
    int bytes = ops.times(count, values.elementBytes(type, length));
    if (!scratch.fitsFrame(bytes)) {
      return addressing.makesElements && shape != NONE && types.fitsRegister(type)
          ? placedLate(type, shape)
          : values.contiguous(type, ofAnySize(type, bytes), length, shape, Origin.PRIVATE);
    }
    int sym;
    if (comp.constants.is(bytes, 0)) {
      sym = scratch.inFrame(types.index, 1);
    } else if (types.isCharacter(type)) {
      sym =
          scratch.inFrame(
              types.integer(types.kind(type)), comp.constants.longOf(bytes) / types.kind(type));
    } else {
      sym = scratch.inFrame(type, comp.constants.longOf(count));
    }
    return values.contiguous(
        type, ops.addressOf(sym), length, shape, new Origin(sym, Reach.STORAGE, NONE));
  }

  /** So many numbers in the frame, which last until the procedure returns. */
  public View vectorInFrame(@DtypeId int type, long count) {
    int sym = scratch.inFrame(type, count);
    return values.contiguous(
        type,
        ops.addressOf(sym),
        NONE,
        comp.shapes.ofConstantExtents(count),
        new Origin(sym, Reach.STORAGE, NONE));
  }

  private @AstId int ofAnySize(@DtypeId int type, @AstId int bytes) {

    ScratchStorage.Reserve reserve = scratch.reserveFor(type, bytes);
    int address = scratch.take(reserve, bytes);
    cleanups.add(() -> scratch.giveBack(reserve, address));
    return address;
  }

  /** An array of numbers that the loop passes may yet shrink, so that {@code flatten} places it. */
  private View placedLate(@DtypeId int type, @ShdId int shape) {
    int address = emit.settle(emit.variable("tmp", types.address));
    View array =
        values.contiguous(
            type, address, NONE, shape, new Origin(ast.identSym(address), Reach.OWNED, NONE));
    emit.add(ast.newTemporary(NONE, NONE, addressing.access(array), type));
    cleanups.add(() -> emit.add(ast.newEndTemporary(NONE, NONE, load(array.elementAt(address)))));
    return array;
  }

  /** Frees, at the end of the current scope, the address that an expression has then. */
  public void freeAtEnd(@AstId int address) {
    cleanups.add(() -> emit.runtime(RuntimeEntry.FREE, address));
  }

  /** A contiguous copy of a value as it is now. */
  public View copy(Value value) {
    View copy = allocate(value.type(), value.length(), value.shape());
    stores.store(copy, value);
    return copy;
  }

  /** The value itself if it is in memory; otherwise a constant's own storage, or a copy. */
  public View inMemory(Value value) {
    if (value instanceof Register number && ast.is(number.expr(), AstKind.CONSTANT)) {
      return View.scalar(
          value.type(), ops.addressOfConstant(ast.alias(number.expr())), NONE, Origin.PRIVATE);
    }
    return value instanceof View view ? view : copy(value);
  }

  /**
   * The value with its elements adjacent. Whether a view needs copying is tested at run time.
   *
   * @param copyBack whether a copy is stored into the value when the scope ends
   */
  public View contiguous(Value value, boolean copyBack) {
    if (!(value instanceof View view)) {
      return inMemory(value);
    }
    int adjacent = values.isContiguous(view);
    if (view.contiguous()) {
      return view;
    }
    int address = emit.variableHolding("packed", view.address());
    emit.when(
        ops.not(adjacent),
        () -> {
          remarks.packing(view, copyBack);
          View copy = unremarked(view.type(), view.length(), view.shape());
          stores.moveBytes(copy, view);
          emit.assign(address, copy.address());
          if (copyBack) {
            cleanups.add(() -> stores.moveBytes(view, copy));
          }
        });
    Origin either = new Origin(NONE, Reach.ANY, view.origin().designator());
    return values
        .contiguous(view.type(), emit.settle(address), view.length(), view.shape(), either)
        .withLowers(view.lowers());
  }

  /** An array of these numbers. */
  public View vector(@DtypeId int type, @AstId int[] values) {
    View vector = allocate(type, NONE, comp.shapes.ofConstantExtents(values.length));
    for (int i = 0; i < values.length; i++) {
      emit.assign(load(at(vector, build.index(i))), values[i]);
    }
    return vector;
  }

  /** One of two scalars of one type and length; only the chosen one is evaluated. */
  public Value choose(
      @AstId int condition,
      @DtypeId int type,
      @AstId int length,
      Supplier<Value> ifTrue,
      Supplier<Value> ifFalse) {
    View chosen = allocate(type, length, NONE);
    emit.ifElse(
        condition,
        () -> stores.store(chosen, ifTrue.get()),
        () -> stores.store(chosen, ifFalse.get()));
    return chosen;
  }

  /** A variable for the address of heap storage, which is null as yet. */
  @AstId
  int growing() {
    remarks.temporary();
    int address = emit.variableHolding("buffer", build.nullAddress);
    freeAtEnd(address);
    return address;
  }
}
