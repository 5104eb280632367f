package org.jflang.flang1.opt.call;

import org.jflang.shared.ids.SymId;

/** So many bytes into the storage of a variable, or of a component in any structure. */
record StoragePlace(@SymId int object, long offset) {
  StoragePlace plus(long bytes) {
    return new StoragePlace(object, offset + bytes);
  }
}
