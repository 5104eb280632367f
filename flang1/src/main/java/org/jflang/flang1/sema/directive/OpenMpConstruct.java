package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.body.StatementList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynList;

/** An OpenMP construct whose inside is being checked. */
final class OpenMpConstruct {
  final LeafDirective leaf;

  /** The procedure that a parallel region or task becomes. */
  @SymId int region = NONE;

  /** Whether a CANCEL stands anywhere inside. */
  boolean isCancellable;

  /** The names of the indices that ORDERED(n) covers. */
  final SynList doacrossIndices = new SynList();

  /** The label at its end, once something jumps there. */
  @SymId int end = NONE;

  OpenMpConstruct(LeafDirective leaf) {
    this.leaf = leaf;
  }

  @SymId
  int end(StatementList list) {
    if (end == NONE) {
      end = list.newLabel();
    }
    return end;
  }
}
