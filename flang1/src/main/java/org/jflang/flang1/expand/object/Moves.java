package org.jflang.flang1.expand.object;

import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.AstId;

/** Decides whether what a temporary owns is taken from it, in place of a deep copy. */
public interface Moves {
  /** Makes known the slot that owns the storage of a function's result. */
  void noteAllocatableResult(View result, Slot slot);

  /** A test of whether the whole of a temporary's storage can become that of an allocatable. */
  @AstId
  int canAdopt(View wanted, Value temporary);

  /** Where {@link #canAdopt} holds, and the slot has no data. */
  void adopt(Slot slot, View wanted, Value temporary);

  /** A test of whether {@link ManagedObjects#move} can stand for a deep copy of a temporary. */
  @AstId
  int canMove(View raw, Value temporary);

  /** Like {@link Stores#store}; {@code valueEnds} says that the value is a temporary. */
  void store(View raw, Value value, boolean valueEnds);
}
