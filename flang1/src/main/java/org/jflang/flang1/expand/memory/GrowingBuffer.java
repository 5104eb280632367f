package org.jflang.flang1.expand.memory;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.runtime.RuntimeEntry;

/** Heap storage that grows as bytes are appended, and lasts until the end of the current scope. */
public final class GrowingBuffer extends AbstractExpander {
  private static final int ALIGNMENT = 16;

  private final @AstId int start;
  private final @AstId int used;
  private final @AstId int capacity;

  public GrowingBuffer(ProcedureContext context, Temporaries temporaries) {
    super(context);
    start = temporaries.growing();
    used = emit.variableHolding("used", build.zero);
    capacity = emit.variableHolding("capacity", build.index(-1));
  }

  /** The address of so many more bytes. It holds until the next append. */
  public @AstId int append(@AstId int bytes) {
    int saved = emit.save(bytes);
    int needed = emit.save(ops.plus(used, saved));
    emit.ifThen(
        ops.less(capacity, needed),
        () -> {
          emit.assign(capacity, ops.timesConstant(needed, 2));
          emit.assign(
              start,
              emit.runtime(RuntimeEntry.REALLOCATE, start, capacity, emit.file(), emit.line()));
        });
    return next(saved);
  }

  /** A size rounded up, so that what follows it is aligned for any type. */
  public @AstId int padded(@AstId int bytes) {
    return ops.timesConstant(
        ops.divide(ops.plusConstant(bytes, ALIGNMENT - 1), build.index(ALIGNMENT)), ALIGNMENT);
  }

  /** Goes back to the beginning, to read with {@link #next} what was appended. */
  public void rewind() {
    emit.assign(used, build.zero);
  }

  public @AstId int next(@AstId int bytes) {
    int address = emit.save(ops.offset(start, used));
    emit.increase(used, bytes);
    return address;
  }

  /** The address of the first byte, once all have been appended. */
  public @AstId int contents() {
    append(build.zero);
    return emit.save(start);
  }
}
