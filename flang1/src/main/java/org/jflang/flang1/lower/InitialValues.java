package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Initial;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.Sym;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.InitialList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.DescriptorAttribute;
import org.jflang.shared.runtime.DescriptorFlag;
import org.jflang.shared.runtime.DescriptorLayout;
import org.jflang.shared.runtime.DescriptorVersion;
import org.jflang.shared.runtime.DimensionLayout;
import org.jflang.shared.runtime.TypeCode;

/** Lays constants, and the initial values of variables, into images. */
final class InitialValues {
  /** Old code hands a Hollerith constant to a dummy of any numeric type. */
  private static final int TYPELESS_ALIGNMENT = 8;

  private final Compilation comp;
  private final Sym syms;
  private final Const consts;
  private final StorageObjects objects;
  private final Globals globals;

  InitialValues(Compilation comp, StorageObjects objects, Globals globals) {
    this.comp = comp;
    this.objects = objects;
    this.globals = globals;
    syms = comp.syms;
    consts = comp.consts;
  }

  boolean exist(@SymId int root) {
    for (int variable : variablesOf(root)) {
      if (syms.initial(variable) != NONE) {
        return true;
      }
    }
    return false;
  }

  void write(@SymId int root, DataImage image) {
    Initial initials = comp.initials;
    if (isString(root) && syms.initial(root) != NONE) {
      // DATA may leave out some characters, and old programs expect blanks there.
      image.putRun(0, " ", comp.layout.storageBytes(root));
    }
    for (int variable : variablesOf(root)) {
      InitialList latestFirst = new InitialList();
      for (int part = syms.initial(variable); part != NONE; part = initials.previous(part)) {
        latestFirst.add(part);
      }
      while (!latestFirst.isEmpty()) {
        int part = latestFirst.removeLast();
        long offset = objects.offset(variable) + initials.offset(part);
        put(image, offset, initials.value(part), initials.count(part));
      }
    }
  }

  private boolean isString(@SymId int root) {
    return comp.types.isCharacter(syms.type(root))
        && comp.types.kind(syms.type(root)) == 1
        && comp.symbols.rank(root) == 0
        && !comp.symbols.isPointerOrAllocatable(root);
  }

  private @SymId int[] variablesOf(@SymId int root) {
    return objects.isGroup(root) ? syms.members(root) : new @SymId int[] {root};
  }

  /** A constant on its own. A logical one is an argument, which gfortran's code must see as 1. */
  void copy(@ConstId int value, DataImage image) {
    if (consts.is(value, ConstKind.LOGICAL)) {
      image.putRun(0, consts.logicalTruth(value) ? "\1" : "\0", 1);
    } else {
      put(image, 0, value, 1);
    }
  }

  /** The size of a constant on its own, with the NUL that follows a string. */
  long bytesOfCopy(@ConstId int value) {
    boolean isString = consts.is(value, ConstKind.CHARACTER) || consts.is(value, ConstKind.BYTES);
    return bytes(value) + (isString ? 1 : 0);
  }

  int alignmentOfCopy(@ConstId int value) {
    int natural = comp.layout.elementAlignment(consts.type(value));
    return consts.is(value, ConstKind.BYTES) ? Math.max(natural, TYPELESS_ALIGNMENT) : natural;
  }

  private void put(DataImage image, long offset, @ConstId int value, long count) {
    switch (consts.kind(value)) {
      case ARRAY, STRUCTURE, ADDRESS, DESCRIPTOR -> {
        if (count == 1) {
          putCompound(image, offset, value);
        } else {
          DataImage one = new DataImage(comp.options.target().pointerBytes());
          putCompound(one, 0, value);
          image.putCopies(offset, one, bytes(value), count);
        }
      }
      case NULL -> image.clear(offset, bytes(value) * count);
      default -> image.putRun(offset, scalarBytes(value), count);
    }
  }

  private void putCompound(DataImage image, long offset, @ConstId int value) {
    if (consts.is(value, ConstKind.ADDRESS)) {
      int target = consts.addressTarget(value);
      image.putAddress(
          offset, globals.target(target), objects.offset(target) + consts.addressOffset(value));
    } else if (consts.is(value, ConstKind.DESCRIPTOR)) {
      putDescriptor(image, offset, value);
    } else if (consts.is(value, ConstKind.STRUCTURE)) {
      putStructure(image, offset, value);
    } else if (comp.constants.uniformValue(value) != NONE) {
      put(image, offset, comp.constants.uniformValue(value), comp.constants.size(value));
    } else {
      long at = offset;
      for (int element : consts.arrayElements(value)) {
        put(image, at, element, 1);
        at += bytes(element);
      }
    }
  }

  private int rank(@ConstId int descriptor) {
    return consts.descriptorDimensionsCount(descriptor) / DimensionLayout.values().length;
  }

  private void putDescriptor(DataImage image, long offset, @ConstId int value) {
    int pointerBytes = comp.options.target().pointerBytes();
    int type = consts.descriptorElement(value);
    boolean polymorphic = consts.descriptorPolymorphic(value);
    putCompound(image, offset, consts.descriptorBase(value));
    String header =
        littleEndian(comp.layout.elementBytes(type), 0, pointerBytes)
            + littleEndian(DescriptorVersion.CURRENT.code(), 0, Integer.BYTES)
            + (char) rank(value)
            + (char)
                (comp.types.isCPointer(type) ? TypeCode.C_POINTER : comp.types.code(type)).code()
            + (char) DescriptorAttribute.POINTER.code()
            + (char) (polymorphic ? DescriptorFlag.ADDENDUM.code() : 0);
    image.putRun(offset + DescriptorLayout.ELEMENT_BYTES.offset(pointerBytes), header, 1);
    long at = offset + comp.layout.descriptorBytes(0);
    for (int number : consts.descriptorDimensions(value)) {
      put(image, at, number, 1);
      at += pointerBytes;
    }
    if (polymorphic) {
      image.putAddress(at, globals.target(consts.descriptorTable(value)), 0);
    }
  }

  private void putStructure(DataImage image, long offset, @ConstId int value) {
    int type = comp.dtypes.derivedSym(consts.type(value));
    for (int i = 0; i < consts.structureComponentsCount(value); i++) {
      int component = syms.membersAt(type, i);
      int part = consts.structureComponentsAt(value, i);
      if (part != NONE) {
        boolean isBroadcast =
            !consts.is(part, ConstKind.ARRAY) && !comp.symbols.isPointerOrAllocatable(component);
        long count = isBroadcast ? comp.shapes.constantSize(syms.shape(component)) : 1;
        put(image, offset + syms.offset(component), part, count);
      }
    }
  }

  private long bytes(@ConstId int value) {
    return switch (consts.kind(value)) {
      case NULL, ADDRESS -> comp.options.target().pointerBytes();
      case DESCRIPTOR ->
          comp.layout.descriptorBytes(rank(value))
              + (consts.descriptorPolymorphic(value) ? comp.options.target().pointerBytes() : 0);
      case STRUCTURE -> comp.layout.elementBytes(consts.type(value));
      case ARRAY ->
          comp.constants.size(value) == 0
              ? 0
              : comp.constants.size(value) * bytes(comp.constants.element(value, 0));
      default -> scalarBytes(value).length();
    };
  }

  private String scalarBytes(@ConstId int value) {
    int bytes = (int) comp.layout.elementBytes(consts.type(value));
    return switch (consts.kind(value)) {
      case INTEGER -> littleEndian(consts.integerLow(value), consts.integerHigh(value), bytes);
      case REAL -> littleEndian(consts.realLow(value), consts.realHigh(value), bytes);
      case BOZ -> littleEndian(consts.bozLow(value), consts.bozHigh(value), bytes < 0 ? 8 : bytes);
      case COMPLEX ->
          scalarBytes(consts.complexReal(value)) + scalarBytes(consts.complexImaginary(value));
      case LOGICAL ->
          littleEndian(
              consts.logicalTruth(value) ? Logicals.trueValue(comp.options, bytes) : 0, 0, bytes);
      case CHARACTER -> consts.characterBytes(value);
      default -> consts.bytesBytes(value);
    };
  }

  private static String littleEndian(long low, long high, int bytes) {
    StringBuilder text = new StringBuilder(bytes);
    for (int i = 0; i < bytes; i++) {
      text.append((char) ((i < Long.BYTES ? low : high) >>> (i * Byte.SIZE) & 0xFF));
    }
    return text.toString();
  }
}
