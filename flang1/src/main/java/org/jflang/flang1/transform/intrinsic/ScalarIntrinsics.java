package org.jflang.flang1.transform.intrinsic;

import java.util.List;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.IntrinsicFamily;

/** Expands the elemental and scalar intrinsic functions, and the intrinsic subroutines. */
public final class ScalarIntrinsics {
  private ScalarIntrinsics() {}

  public static List<IntrinsicFamily> families(Expansion expansion) {
    return List.of(
        new Numbers(expansion),
        new Mathematics(expansion),
        new RealModel(expansion),
        new Bits(expansion),
        new Characters(expansion),
        new KindSelection(expansion),
        new Enumerations(expansion),
        new Commands(expansion),
        new Clocks(expansion),
        new RandomNumbers(expansion),
        new MoveAlloc(expansion),
        new CPointers(expansion),
        new IeeeFunctions(expansion),
        new IeeeStatuses(expansion),
        new Tokens(expansion),
        new Collectives(expansion),
        new Atomics(expansion),
        new Library(expansion));
  }
}
