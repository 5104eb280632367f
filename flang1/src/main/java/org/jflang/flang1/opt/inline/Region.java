package org.jflang.flang1.opt.inline;

import java.util.stream.IntStream;
import org.jflang.shared.ids.IlmId;

/** A run of a procedure's operations: a loop, or all that follows the prologue. */
record Region(@IlmId int first, @IlmId int last) {
  boolean holds(@IlmId int op) {
    return first <= op && op <= last;
  }

  int length() {
    return last - first + 1;
  }

  Region including(@IlmId int op) {
    return new Region(op < first ? op : first, op > last ? op : last);
  }

  boolean holds(Region other) {
    return holds(other.first) && holds(other.last);
  }

  @SuppressWarnings("subtyping")
  @IlmId
  int[] operations() {
    return IntStream.rangeClosed(first, last).toArray();
  }
}
