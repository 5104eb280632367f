package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.memory.GrowingBuffer;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;

/** Stores that must wait until a FORALL has evaluated everything: a log of addresses and bytes. */
final class DeferredStores extends AbstractExpander {
  /** An entry starts with its address and size, and stays aligned for any type. */
  private static final int HEADER_BYTES = 16;

  private final ArrayValues values;
  private final GrowingBuffer log;
  private final @AstId int entries;
  private @AstId int fixedBytes = NONE;

  DeferredStores(ProcedureContext context, ArrayValues values, Temporaries temporaries) {
    super(context);
    this.values = values;
    log = new GrowingBuffer(context, temporaries);
    entries = emit.variableHolding("entries", build.zero);
  }

  /** A copy of a scalar, to be assigned in its place before the next one is asked for. */
  View standIn(View target) {
    int address = standIn(target.address(), values.elementBytes(target));
    return View.scalar(target.type(), address, target.length(), Origin.PRIVATE);
  }

  @AstId
  int standIn(@AstId int address, @AstId int bytes) {
    fixedBytes = comp.constants.isInteger(bytes) ? bytes : NONE;
    int entry =
        log.append(ops.plusConstant(isShort() ? build.zero : log.padded(bytes), HEADER_BYTES));
    emit.assign(addressIn(entry), address);
    if (!isShort()) {
      emit.assign(bytesIn(entry), bytes);
    }
    emit.increase(entries, build.one);
    int data = ops.offset(entry, build.index(isShort() ? HEADER_BYTES / 2 : HEADER_BYTES));
    emit.copyBytes(data, addressIn(entry), bytes, false);
    return data;
  }

  /** So few bytes stand in the place of their size. */
  private boolean isShort() {
    return fixedBytes != NONE && comp.constants.longOf(fixedBytes) <= HEADER_BYTES / 2;
  }

  private @AstId int addressIn(@AstId int entry) {
    return ops.memory(types.address, entry, Origin.PRIVATE);
  }

  private @AstId int bytesIn(@AstId int entry) {
    return ops.memory(
        types.index, ops.offset(entry, build.index(HEADER_BYTES / 2)), Origin.PRIVATE);
  }

  void apply() {
    log.rewind();
    emit.loop(
        entries,
        unused -> {
          int entry = log.next(build.index(HEADER_BYTES));
          int bytes = fixedBytes != NONE ? fixedBytes : emit.save(bytesIn(entry));
          int data =
              isShort()
                  ? ops.offset(entry, build.index(HEADER_BYTES / 2))
                  : log.next(log.padded(bytes));
          emit.copyBytes(addressIn(entry), data, bytes, false);
        });
  }
}
