package org.jflang.flang1.expand.intrinsic;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.Expansion;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.intrinsic.array.ExpandImageInquiries;
import org.jflang.flang1.expand.intrinsic.array.ExpandInquiries;
import org.jflang.flang1.expand.intrinsic.array.ExpandPacking;
import org.jflang.flang1.expand.intrinsic.array.ExpandProducts;
import org.jflang.flang1.expand.intrinsic.array.ExpandRearrangements;
import org.jflang.flang1.expand.intrinsic.array.ExpandReductions;
import org.jflang.flang1.tables.IntrinsicExpander;

/** The class behind each expander that intrinsics.spec names. */
public final class IntrinsicFamilies {
  private IntrinsicFamilies() {}

  /** A family keeps nothing from one reference to the next. */
  public static IntrinsicFamily create(IntrinsicExpander expander, Expansion expansion) {
    return switch (expander) {
      case NONE -> new IntrinsicFamily() {};
      case NUMBERS -> new ExpandNumbers(expansion);
      case REAL_MODEL -> new ExpandRealModel(expansion);
      case MATHEMATICS -> new ExpandMathematics(expansion);
      case BITS -> new ExpandBits(expansion);
      case CHARACTERS -> new ExpandCharacters(expansion);
      case INQUIRIES -> new ExpandInquiries(expansion);
      case KIND_SELECTION -> new ExpandKindSelection(expansion);
      case ENUMERATIONS -> new ExpandEnumerations(expansion);
      case REDUCTIONS -> new ExpandReductions(expansion);
      case REARRANGEMENTS -> new ExpandRearrangements(expansion);
      case PACKING -> new ExpandPacking(expansion);
      case PRODUCTS -> new ExpandProducts(expansion);
      case COMMANDS -> new ExpandCommands(expansion);
      case CLOCKS -> new ExpandClocks(expansion);
      case RANDOM_NUMBERS -> new ExpandRandomNumbers(expansion);
      case MOVE_ALLOC -> new ExpandMoveAlloc(expansion);
      case TOKENS -> new ExpandTokens(expansion);
      case ATOMICS -> new ExpandAtomics(expansion);
      case COLLECTIVES -> new ExpandCollectives(expansion);
      case IMAGE_INQUIRIES -> new ExpandImageInquiries(expansion);
      case C_POINTERS -> new ExpandCPointers(expansion);
      case IEEE_FUNCTIONS -> new ExpandIeeeFunctions(expansion);
      case IEEE_STATUSES -> new ExpandIeeeStatuses(expansion);
      case LIBRARY -> new ExpandLibrary(expansion);
    };
  }
}
