package org.jflang.flang1.transform.intrinsic;

import org.jflang.flang1.tables.IntrinsicExpander;
import org.jflang.flang1.transform.array.ImageInquiries;
import org.jflang.flang1.transform.array.Inquiries;
import org.jflang.flang1.transform.array.Packing;
import org.jflang.flang1.transform.array.Products;
import org.jflang.flang1.transform.array.Rearrangements;
import org.jflang.flang1.transform.array.Reductions;
import org.jflang.flang1.transform.expand.Expansion;
import org.jflang.flang1.transform.expand.IntrinsicFamily;

/** The class behind each expander that intrinsics.spec names. */
public final class IntrinsicFamilies {
  private IntrinsicFamilies() {}

  /** A family keeps nothing from one reference to the next. */
  public static IntrinsicFamily create(IntrinsicExpander expander, Expansion expansion) {
    return switch (expander) {
      case NONE -> new IntrinsicFamily() {};
      case NUMBERS -> new Numbers(expansion);
      case REAL_MODEL -> new RealModel(expansion);
      case MATHEMATICS -> new Mathematics(expansion);
      case BITS -> new Bits(expansion);
      case CHARACTERS -> new Characters(expansion);
      case INQUIRIES -> new Inquiries(expansion);
      case KIND_SELECTION -> new KindSelection(expansion);
      case ENUMERATIONS -> new Enumerations(expansion);
      case REDUCTIONS -> new Reductions(expansion);
      case REARRANGEMENTS -> new Rearrangements(expansion);
      case PACKING -> new Packing(expansion);
      case PRODUCTS -> new Products(expansion);
      case COMMANDS -> new Commands(expansion);
      case CLOCKS -> new Clocks(expansion);
      case RANDOM_NUMBERS -> new RandomNumbers(expansion);
      case MOVE_ALLOC -> new MoveAlloc(expansion);
      case TOKENS -> new Tokens(expansion);
      case ATOMICS -> new Atomics(expansion);
      case COLLECTIVES -> new Collectives(expansion);
      case IMAGE_INQUIRIES -> new ImageInquiries(expansion);
      case C_POINTERS -> new CPointers(expansion);
      case IEEE_FUNCTIONS -> new IeeeFunctions(expansion);
      case IEEE_STATUSES -> new IeeeStatuses(expansion);
      case LIBRARY -> new Library(expansion);
    };
  }
}
