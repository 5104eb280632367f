package org.jflang.flang1.expand.memory;

import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.Value;
import org.jflang.shared.ids.SymMap;

/**
 * Associate names and the dummies of statement functions have no storage of their own. They are
 * kept for a whole file, since an OpenMP region may use those of the procedure around it.
 */
public final class NameBindings {
  final SymMap<Value> values = new SymMap<>();
  final SymMap<Slot> slots = new SymMap<>();
}
