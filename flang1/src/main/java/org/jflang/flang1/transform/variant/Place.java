package org.jflang.flang1.transform.variant;

import org.jflang.shared.ids.SymId;

/** So many bytes into the storage of a variable, or of a component in any structure. */
record Place(@SymId int object, long offset) {
  Place plus(long bytes) {
    return new Place(object, offset + bytes);
  }
}
