package org.jflang.flang1.expand.memory;

import org.jflang.flang1.expand.value.View;

/** What storing and temporaries need from the layer above, for values that own storage. */
public interface Ownership {
  /** Copies a value, and all that it owns, into storage that owns nothing yet. */
  void copyDeeply(View raw, View source);

  /** Frees what a copy of the compiler's own holds; the program never sees that finalized. */
  void discard(View copy);
}
