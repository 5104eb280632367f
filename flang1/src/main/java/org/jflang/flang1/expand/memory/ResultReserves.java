package org.jflang.flang1.expand.memory;

import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.SymId;

/** The storage that a caller offers a function for its automatic result. */
public final class ResultReserves extends AbstractExpander {
  private final Descriptors descriptors;

  public ResultReserves(ProcedureContext context, Descriptors descriptors) {
    super(context);
    this.descriptors = descriptors;
  }

  /** Whether callers offer a reserve for a function's result. */
  public boolean isOfferedFor(@SymId int result) {
    return comp.layout.isAutomaticResult(result)
        && !comp.symbols.isPointerOrAllocatable(result)
        && comp.layout.representation(result) == Representation.DESCRIPTOR
        && scratch.suits(syms.type(result));
  }

  /** The offer travels in the result's descriptor, as its address and element size. */
  public void offer(Slot result, ScratchStorage.Reserve reserve) {
    emit.assign(dataAddress(result), reserve.address());
    emit.assign(descriptors.elementBytes(result), reserve.bytes());
  }

  public ScratchStorage.Reserve offered(Slot result) {
    return new ScratchStorage.Reserve(dataAddress(result), descriptors.elementBytes(result));
  }
}
