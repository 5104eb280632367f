package org.jflang.flang1.transform.expand;

import org.jflang.flang1.tables.MissedReasons;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Spares data whose size is known only at run time a visit to the heap, when it turns out to be
 * small. Each use has a reserve in the frame, until the procedure's allowance is spent.
 */
final class SmallStorage extends Mechanism {
  private static final long RESERVE_BYTES = 512;

  /** What each gets until half the allowance is spent. */
  private static final long LARGE_RESERVE_BYTES = 2048;

  private static final long ALLOWANCE = 48 * 1024;

  /** Deep recursion multiplies a frame. */
  private static final long RECURSIVE_ALLOWANCE = RESERVE_BYTES;

  /** Frame storage and its size in bytes. */
  record Reserve(@AstId int address, @AstId int bytes) {}

  private final long allowance;
  private long spent;

  SmallStorage(Expansion expansion, boolean mayRecurseDeeply) {
    super(expansion);
    allowance = mayRecurseDeeply ? RECURSIVE_ALLOWANCE : ALLOWANCE;
  }

  Reserve none() {
    return new Reserve(build.nullAddress, build.index(-1));
  }

  /** Room for a few elements of a type, or {@link #none}. */
  Reserve reserve(@DtypeId int type) {
    if (!suits(type)) {
      return none();
    }
    int unit = types.isCharacter(type) ? types.integer(types.kind(type)) : type;
    long unitBytes = comp.layout.elementBytes(unit);
    if (unitBytes <= 0 || unitBytes > RESERVE_BYTES / 2) {
      return none();
    }
    if (spent >= allowance) {
      missed(Optimization.SMALL_STORAGE, MissedReasons::missedForAllowance);
      return none();
    }
    if (!applies(Optimization.SMALL_STORAGE)) {
      return none();
    }
    long bytes = spent + LARGE_RESERVE_BYTES <= allowance / 2 ? LARGE_RESERVE_BYTES : RESERVE_BYTES;
    spent += bytes;
    long count = bytes / unitBytes;
    return new Reserve(
        ops.addressOf(expansion.temporaries.inFrame(unit, count)), build.index(count * unitBytes));
  }

  /** Whether data of a type may live in a reserve. */
  boolean suits(@DtypeId int type) {
    return !types.isPolymorphic(type) && !types.isManaged(type) && !types.hasLengths(type);
  }

  /** The settled address of so many bytes: the reserve if they fit, and else heap storage. */
  @AstId
  int take(Reserve reserve, @AstId int size) {
    if (reserve.address() == build.nullAddress) {
      return expansion.temporaries.heapStorage(size);
    }
    int bytes = emit.save(size);
    int address = emit.variableHolding("storage", reserve.address());
    // A size that has overflowed is for the heap to refuse.
    emit.ifThen(
        ops.or(ops.less(reserve.bytes(), bytes), ops.less(bytes, build.zero)),
        () -> emit.assign(address, expansion.temporaries.heapStorage(bytes)));
    return emit.settle(address);
  }

  /** Frees what {@link #take} gave, or nothing if the address is null. */
  void giveBack(Reserve reserve, @AstId int address) {
    emit.ifThen(
        reserve.address() == build.nullAddress
            ? build.logical(true)
            : ops.binary(Operator.NE, address, reserve.address()),
        () -> emit.runtime(RuntimeEntry.FREE, address));
  }

  /** Whether callers offer a reserve for a function's result. */
  boolean isOfferedFor(@SymId int result) {
    return comp.layout.isAutomaticResult(result)
        && !comp.symbols.isPointerOrAllocatable(result)
        && comp.layout.representation(result) == Representation.DESCRIPTOR
        && suits(syms.type(result));
  }

  /** The offer travels in the result's descriptor, as its address and element size. */
  void offer(Slot result, Reserve reserve) {
    emit.assign(expansion.descriptors.base(result), reserve.address());
    emit.assign(expansion.descriptors.elementBytes(result), reserve.bytes());
  }

  Reserve offered(Slot result) {
    return new Reserve(
        expansion.descriptors.base(result), expansion.descriptors.elementBytes(result));
  }
}
