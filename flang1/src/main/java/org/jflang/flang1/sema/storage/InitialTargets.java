package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;

/** The constant that makes a pointer start out associated with a saved target. */
public final class InitialTargets {
  private InitialTargets() {}

  /** The target already suits the pointer. The result is NONE after a message. */
  public static @ConstId int address(
      Compilation comp, @SymId int pointer, @AstId int target, @Position int position) {
    for (int part = target; part != NONE; part = comp.symbols.parent(part)) {
      if (comp.symbols.isPointerOrAllocatable(comp.symbols.whole(part))) {
        new StorageMessages(comp.diagnostics).targetWithoutData(position);
        return NONE;
      }
    }
    PlaceFinder finder = new PlaceFinder(comp, new SymToConst(), position);
    Place place = finder.find(target);
    if (finder.failed()) {
      return NONE;
    }
    int base = comp.consts.newAddress(comp.types.address, place.variable(), place.offset());
    if (comp.layout.representation(pointer) == Representation.ADDRESS) {
      return base;
    }
    ConstList dimensions = new ConstList();
    boolean isWhole = comp.symbols.rank(comp.symbols.whole(target)) > 0;
    for (int dim = 0; dim < place.dimensions().size(); dim++) {
      Place.Dimension dimension = place.dimensions().get(dim);
      long lower =
          isWhole && dimension.count() > 0
              ? finder.integer(comp.shd.lower(comp.ast.shape(target), dim), 1)
              : 1;
      for (long number : List.of(lower, dimension.count(), dimension.stride())) {
        dimensions.add(comp.constants.integer(comp.types.index, number));
      }
    }
    boolean polymorphic = comp.types.isPolymorphic(comp.syms.type(pointer));
    return comp.consts.newDescriptor(
        comp.types.address, base, finder.elementType(target), polymorphic, dimensions.toArray());
  }
}
