package org.jflang.flang1.expand.memory;

import org.jflang.flang1.emit.ScratchStorage;
import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.SymId;

/** The storage that a caller offers a function for its automatic result. */
public final class ResultReserves extends AbstractExpander {
  public ResultReserves(Expansion expansion) {
    super(expansion);
  }

  /** Whether callers offer a reserve for a function's result. */
  public boolean isOfferedFor(@SymId int result) {
    return comp.layout.isAutomaticResult(result)
        && !comp.symbols.isPointerOrAllocatable(result)
        && comp.layout.representation(result) == Representation.DESCRIPTOR
        && expansion.scratch.suits(syms.type(result));
  }

  /** The offer travels in the result's descriptor, as its address and element size. */
  public void offer(Slot result, ScratchStorage.Reserve reserve) {
    emit.assign(expansion.descriptors.base(result), reserve.address());
    emit.assign(expansion.descriptors.elementBytes(result), reserve.bytes());
  }

  public ScratchStorage.Reserve offered(Slot result) {
    return new ScratchStorage.Reserve(
        expansion.descriptors.base(result), expansion.descriptors.elementBytes(result));
  }
}
