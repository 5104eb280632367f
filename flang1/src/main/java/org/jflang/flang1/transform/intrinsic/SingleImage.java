package org.jflang.flang1.transform.intrinsic;

import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.Value;
import org.jflang.shared.ids.AstId;

/** The procedures that concern images, for a program that is the only one. */
final class SingleImage extends Subroutines {
  SingleImage(Expansion expansion) {
    super(expansion);
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return id == Intrinsic.THIS_IMAGE || id == Intrinsic.NUM_IMAGES
        ? register(build.integer(ast.type(reference), 1))
        : null;
  }

  /** A collective leaves its argument as it is; STAT is the last argument but one. */
  @Override
  Code codeFor(Intrinsic id) {
    return switch (id) {
      case CO_BROADCAST, CO_MAX, CO_MIN, CO_REDUCE, CO_SUM ->
          a -> define(a[a.length - 2], build.zero);
      default -> null;
    };
  }
}
