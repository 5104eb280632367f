package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.ConstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/**
 * Constants of types that have LEN parameters, as they lie in memory. Such a constant holds the
 * values of its sized components. Its image holds their descriptors, and the values lie in
 * read-only storage of their own.
 */
public final class LengthImages {
  private final Compilation comp;
  private final Const consts;
  private final Sym syms;

  public LengthImages(Compilation comp) {
    this.comp = comp;
    consts = comp.consts;
    syms = comp.syms;
  }

  /** A constant of any other type is its own image. NONE stays. */
  public @ConstId int of(@ConstId int value) {
    if (value == NONE
        || consts.is(value, ConstKind.NULL)
        || !comp.types.hasLengths(consts.type(value))) {
      return value;
    }
    ConstList parts = new ConstList();
    int type = consts.type(value);
    if (consts.is(value, ConstKind.ARRAY)) {
      for (int element : consts.arrayElements(value)) {
        parts.add(of(element));
      }
      return consts.newArray(type, consts.arrayShape(value), parts.toArray());
    }
    ComponentSizes sizes = ComponentSizes.ofConstant(comp, value);
    for (int component : syms.members(comp.dtypes.derivedSym(type))) {
      int part = consts.structureComponentsAt(value, parts.size());
      if (syms.has(component, SymFact.SIZED_BY_LENGTH)) {
        parts.add(described(sizes.type(component), sizes.shape(component), of(part)));
      } else {
        parts.add(comp.symbols.isPointerOrAllocatable(component) ? part : of(part));
      }
    }
    return consts.newStructure(type, parts.toArray());
  }

  private @ConstId int described(@DtypeId int type, @ShdId int shape, @ConstId int value) {
    int data = comp.symbols.temporary("component", type, NONE);
    comp.placements.setTable(data, true);

    syms.setShape(data, shape);
    syms.setForm(data, shape == NONE ? ArrayForm.SCALAR : ArrayForm.EXPLICIT);
    if (value != NONE) {
      syms.setInitial(data, comp.initials.create(NONE, 0, value, 1));
    }
    ConstList dimensions = new ConstList();
    long stride = comp.layout.elementBytes(type);
    for (int dim = 0; dim < comp.shapes.rank(shape); dim++) {
      long extent = comp.shapes.constantExtent(shape, dim);
      for (long number :
          List.of(comp.constants.longOf(comp.shd.lower(shape, dim)), extent, stride)) {
        dimensions.add(comp.constants.integer(comp.types.index, number));
      }
      stride *= extent;
    }
    int address = comp.types.address;
    return consts.newDescriptor(
        address, consts.newAddress(address, data, 0), type, false, dimensions.toArray());
  }
}
