package org.jflang.flang1.emit;

import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.MissedReasons;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Storage in a procedure's frame and on the heap. Data whose size is known only at run time is
 * spared the heap when it turns out to be small: each use has a reserve in the frame, within a
 * budget.
 */
public final class ScratchStorage {
  /**
   * Frame storage and its size in bytes.
   *
   * @param isStacked whether what does not fit goes to the runtime's scratch stack, or to the heap
   */
  public record Reserve(@AstId int address, @AstId int bytes, boolean isStacked) {
    public Reserve(@AstId int address, @AstId int bytes) {
      this(address, bytes, false);
    }
  }

  /** Each temporary has a slot of its own in the frame, so larger ones go on the heap. */
  private static final long MOST_FRAME_BYTES = 2048;

  private final Compilation comp;
  private final Types types;
  private final Build build;
  private final Ops ops;
  private final Emitter emit;
  private final FrameBudget budget;

  public ScratchStorage(Compilation comp, Ops ops, Emitter emit, FrameBudget budget) {
    this.comp = comp;
    this.ops = ops;
    this.emit = emit;
    this.budget = budget;
    types = comp.types;
    build = comp.build;
  }

  /** A size that has overflowed is negative, and the heap refuses it when the program runs. */
  public boolean fitsFrame(@AstId int bytes) {
    return comp.constants.isInteger(bytes)
        && Long.compareUnsigned(comp.constants.longOf(bytes), MOST_FRAME_BYTES) <= 0;
  }

  /** Frame storage for so many scalars. */
  public @SymId int inFrame(@DtypeId int type, long count) {
    int sym = comp.symbols.temporary("tmp", type, emit.procedure());
    if (count != 1) {
      comp.syms.setShape(sym, comp.shapes.ofConstantExtents(count));
      comp.syms.setForm(sym, ArrayForm.EXPLICIT);
    }
    return sym;
  }

  /** Heap storage that the caller must see freed. */
  public @AstId int onHeap(@AstId int bytes) {
    return emit.runtime(RuntimeEntry.ALLOCATE, bytes, emit.file(), emit.line());
  }

  public Reserve none() {
    return new Reserve(build.nullAddress, build.index(-1));
  }

  /** The same reserve, for data that this call of the procedure both takes and gives back. */
  public Reserve stacked(Reserve reserve) {
    boolean isStacked = comp.optimizations.tryApply(Optimization.SCRATCH_STACK, emit.position());
    return new Reserve(reserve.address(), reserve.bytes(), isStacked);
  }

  /** A reserve for a temporary of some size: one that it fills, or none, if that is a constant. */
  public Reserve reserveFor(@DtypeId int type, @AstId int bytes) {
    if (!fitsFrame(bytes)) {
      return stacked(comp.constants.isInteger(bytes) ? none() : reserve(type));
    }
    long count = comp.constants.longOf(bytes) / comp.layout.elementBytes(type);
    return new Reserve(ops.addressOf(inFrame(type, Math.max(count, 1))), bytes);
  }

  /** Room for a few elements of a type, or {@link #none}. */
  public Reserve reserve(@DtypeId int type) {
    return reserve(type, false);
  }

  /** The same, with more room for an automatic array. */
  public Reserve reserve(@DtypeId int type, boolean isWorkArray) {
    if (!suits(type)) {
      return none();
    }
    int unit = types.isCharacter(type) ? types.integer(types.kind(type)) : type;
    long unitBytes = comp.layout.elementBytes(unit);
    if (unitBytes <= 0 || unitBytes > FrameBudget.RESERVE_BYTES / 2) {
      return none();
    }
    long bytes = budget.next(emit.procedure());
    if (bytes == 0) {
      comp.optimizations.missed(
          Optimization.SMALL_STORAGE, emit.position(), MissedReasons::missedForAllowance);
    }
    if (bytes == 0 || !comp.optimizations.tryApply(Optimization.SMALL_STORAGE, emit.position())) {
      return none();
    }
    long count = (isWorkArray ? budget.forWorkArray(emit.procedure(), bytes) : bytes) / unitBytes;
    budget.spend(emit.procedure(), bytes);
    return new Reserve(ops.addressOf(inFrame(unit, count)), build.index(count * unitBytes));
  }

  /** Whether data of a type may live in a reserve. */
  public boolean suits(@DtypeId int type) {
    return !types.isPolymorphic(type) && !types.isManaged(type) && !types.hasLengths(type);
  }

  /**
   * The settled address of so many bytes: the reserve if they fit, and else storage from the
   * runtime.
   */
  public @AstId int take(Reserve reserve, @AstId int size) {
    if (reserve.address() == build.nullAddress) {
      return beyond(reserve, size);
    }
    int bytes = emit.save(size);
    int address = emit.variableHolding("storage", reserve.address());
    // A size that has overflowed is for the heap to refuse.
    emit.ifThen(
        ops.or(ops.less(reserve.bytes(), bytes), ops.less(bytes, build.zero)),
        () -> emit.assign(address, beyond(reserve, bytes)));
    return emit.settle(address);
  }

  private @AstId int beyond(Reserve reserve, @AstId int bytes) {
    return reserve.isStacked()
        ? emit.runtime(RuntimeEntry.SCRATCH_ALLOCATE, bytes, emit.file(), emit.line())
        : onHeap(bytes);
  }

  /** Frees what {@link #take} gave, or nothing if the address is null. */
  public void giveBack(Reserve reserve, @AstId int address) {
    emit.ifThen(
        reserve.address() == build.nullAddress
            ? build.logical(true)
            : ops.binary(Operator.NE, address, reserve.address()),
        () ->
            emit.runtime(
                reserve.isStacked() ? RuntimeEntry.SCRATCH_FREE : RuntimeEntry.FREE, address));
  }
}
