package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Representation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;

/** The constant that makes a pointer start out associated with a saved target. */
public final class InitialTargets {
  private InitialTargets() {}

  /** The target already suits the pointer. The result is NONE after a message. */
  public static @ConstId int address(
      Compilation comp, @SymId int pointer, @AstId int target, @Position int position) {
    if (comp.layout.representation(pointer) != Representation.ADDRESS) {
      comp.messages.notImplemented(
          position, "an initial target for an array, polymorphic or deferred-length pointer");
      return NONE;
    }
    for (int part = target; part != NONE; part = comp.symbols.parent(part)) {
      if (comp.symbols.isPointerOrAllocatable(comp.symbols.whole(part))) {
        new StorageMessages(comp.diagnostics).targetWithoutData(position);
        return NONE;
      }
    }
    PlaceFinder finder = new PlaceFinder(comp, new SymToConst(), position);
    Place place = finder.find(target);
    return finder.failed()
        ? NONE
        : comp.consts.newAddress(comp.types.address, place.variable(), place.offset());
  }
}
