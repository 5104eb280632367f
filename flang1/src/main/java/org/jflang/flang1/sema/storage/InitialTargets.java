package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Folding;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;

/** The constant that makes a pointer start out associated with a saved target. */
public final class InitialTargets {
  private InitialTargets() {}

  /** Whether a variable or procedure has one address for as long as the program runs. */
  public static boolean isStatic(Compilation comp, @SymId int root) {
    Sym syms = comp.syms;
    if (root == NONE
        || syms.has(root, SymFlag.DUMMY)
        || comp.symbols.isPointerOrAllocatable(root)) {
      return false;
    }
    return comp.symbols.isProcedure(root)
        || syms.has(root, SymFlag.SAVE)
        || !(comp.symbols.is(syms.owner(root), SymKind.PROCEDURE)
            || comp.symbols.is(syms.owner(root), SymKind.BLOCK));
  }

  /** For the constructors of one initializer, whose targets already suit their pointers. */
  public static Folding.Targets inConstructors(Compilation comp, @Position int position) {
    return (pointer, target) ->
        isStatic(comp, comp.symbols.root(target)) ? address(comp, pointer, target, position) : NONE;
  }

  /** The target already suits the pointer. The result is NONE after a message. */
  public static @ConstId int address(
      Compilation comp, @SymId int pointer, @AstId int target, @Position int position) {
    for (int part = target; part != NONE; part = comp.symbols.parent(part)) {
      if (comp.symbols.isPointerOrAllocatable(comp.symbols.whole(part))) {
        new StorageMessages(comp.diagnostics).targetWithoutData(position);
        return NONE;
      }
    }
    StorageSpanFinder finder = new StorageSpanFinder(comp, new SymToConst(), position);
    StorageSpan place = finder.find(target);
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
      StorageSpan.Dimension dimension = place.dimensions().get(dim);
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
