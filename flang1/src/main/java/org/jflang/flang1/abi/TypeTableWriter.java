package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.LengthImages;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.runtime.ArgumentTrait;
import org.jflang.shared.runtime.ComponentLayout;
import org.jflang.shared.runtime.ComponentTrait;
import org.jflang.shared.runtime.DimensionLayout;
import org.jflang.shared.runtime.FinalLayout;
import org.jflang.shared.runtime.TypeLayout;
import org.jflang.shared.runtime.TypeTrait;

/** Writes one type's table, in the layout of {@code runtime/objects.spec}. */
final class TypeTableWriter {
  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final TypeTables tables;
  private final TypeParts typeParts;
  private final TableImage image;
  private final int pointerBytes;
  private final SymMap<Long> nameOffsets = new SymMap<>();

  TypeTableWriter(Compilation comp, TypeTables tables, TypeParts typeParts, @SymId int table) {
    this.comp = comp;
    this.tables = tables;
    this.typeParts = typeParts;
    syms = comp.syms;
    types = comp.types;
    image = new TableImage(comp, table);
    pointerBytes = comp.options.target().pointerBytes();
  }

  void write(@DtypeId int type) {
    int sym = types.isDerived(type) ? comp.dtypes.derivedSym(type) : NONE;
    image.append(TypeLayout.size(pointerBytes));
    for (int binding : syms.bindings(sym)) {
      long offset = image.append(pointerBytes);
      if (!syms.has(binding, SymFlag.ABSTRACT)) {
        image.putAddress(offset, syms.model(binding), 0);
      }
    }
    put(TypeLayout.BYTES, comp.layout.elementBytes(type));
    put(TypeLayout.CODE, types.code(type).code());
    writeAncestors(sym);
    if (sym == NONE) {
      put(
          TypeLayout.TRAITS,
          TypeTrait.FLAT.code() | TypeTrait.REGULAR.code() | TypeTrait.INERT.code());
    } else {
      writeFinals(sym);
      writeComponents(sym);
    }
    image.finish();
  }

  private void writeAncestors(@SymId int type) {
    SymList ancestors = new SymList();
    ancestors.add(image.table);
    for (int parent = types.parentOf(type); parent != NONE; parent = types.parentOf(parent)) {
      ancestors.add(tables.reserve(types.derived(parent)));
    }
    put(TypeLayout.DEPTH, ancestors.size() - 1);
    pointTo(TypeLayout.ANCESTORS, image.append(0));
    while (!ancestors.isEmpty()) {
      image.putAddress(image.append(pointerBytes), ancestors.removeLast(), 0);
    }
  }

  private void writeFinals(@SymId int type) {
    put(TypeLayout.FINAL_COUNT, syms.finalsCount(type));
    pointTo(TypeLayout.FINALS, image.append(0));
    for (boolean forAnyRank : new boolean[] {false, true}) {
      for (int subroutine : syms.finals(type)) {
        int described = comp.symbols.interfaceOf(subroutine);
        int dummy = syms.membersAt(described, 0);
        if (forAnyRank
            == (syms.has(described, SymFlag.ELEMENTAL)
                || syms.form(dummy) == ArrayForm.ASSUMED_RANK)) {
          long row = image.append(FinalLayout.size(pointerBytes));
          image.putAddress(row + FinalLayout.PROCEDURE.offset(pointerBytes), subroutine, 0);
          put(row, FinalLayout.RANK, forAnyRank ? -1 : comp.symbols.rank(dummy));
          put(row, FinalLayout.ARGUMENT, argumentTraits(described, dummy));
        }
      }
    }
  }

  private void writeComponents(@SymId int type) {
    List<TypeParts.Part> components = new ArrayList<>();
    for (int component : syms.members(type)) {
      components.add(typeParts.describe(component));
    }
    TypeParts.Parts parts = typeParts.of(type);
    put(TypeLayout.COMPONENT_COUNT, components.size());
    pointTo(TypeLayout.COMPONENTS, writeRows(components));
    put(TypeLayout.PART_COUNT, parts.list().size());
    pointTo(TypeLayout.PARTS, writeRows(parts.list()));
    int value = syms.value(type);
    boolean isZero = value != NONE && isZero(value);
    if (value != NONE && !isZero) {
      pointTo(TypeLayout.DEFAULT_VALUE, image.append(value, syms.bytes(type)));
    }
    boolean isFlat = parts.list().stream().allMatch(TypeParts.Part::isPlain);
    put(
        TypeLayout.TRAITS,
        bit(syms.has(type, SymFact.OWNS_STORAGE), TypeTrait.OWNS_STORAGE.code())
            | bit(syms.has(type, SymFact.FINALIZABLE), TypeTrait.FINALIZABLE.code())
            | bit(parts.callsAssignment(), TypeTrait.CALLS_ASSIGNMENT.code())
            | bit(syms.has(type, SymFact.HAS_LENGTHS), TypeTrait.HAS_LENGTHS.code())
            | bit(parts.isRegular(), TypeTrait.REGULAR.code())
            | bit(typeParts.isInert(type), TypeTrait.INERT.code())
            | bit(isFlat, TypeTrait.FLAT.code())
            | bit(isZero, TypeTrait.ZERO_DEFAULT.code()));
  }

  /** Whether zero bits will do for a constant. What is undefined may be anything. */
  private boolean isZero(@ConstId int value) {
    Const consts = comp.consts;
    return value == NONE
        || switch (consts.kind(value)) {
          case NULL -> true;
          case INTEGER -> (consts.integerLow(value) | consts.integerHigh(value)) == 0;
          case REAL -> (consts.realLow(value) | consts.realHigh(value)) == 0;
          case COMPLEX ->
              isZero(consts.complexReal(value)) && isZero(consts.complexImaginary(value));
          case LOGICAL -> !consts.logicalTruth(value);
          case ARRAY -> areZero(consts.arrayElements(value));
          case STRUCTURE -> areZero(consts.structureComponents(value));
          case CHARACTER, BOZ, BYTES, ADDRESS, DESCRIPTOR -> false;
        };
  }

  private boolean areZero(@ConstId int[] values) {
    for (int value : values) {
      if (!isZero(value)) {
        return false;
      }
    }
    return true;
  }

  private long writeRows(List<TypeParts.Part> parts) {
    long rowBytes = ComponentLayout.size(pointerBytes);
    long first = image.append(rowBytes * parts.size());
    for (int i = 0; i < parts.size(); i++) {
      writeRow(first + i * rowBytes, parts.get(i));
    }
    return first;
  }

  private void writeRow(long row, TypeParts.Part part) {
    int component = part.component();
    pointTo(row, ComponentLayout.NAME, nameOffset(component));
    put(row, ComponentLayout.OFFSET, part.offset());
    put(row, ComponentLayout.STORAGE_BYTES, comp.layout.storageBytes(component));
    put(row, ComponentLayout.RANK, comp.symbols.rank(component));
    put(row, ComponentLayout.TRAITS, traits(part));
    if (syms.has(component, SymFlag.POINTER)) {
      return;
    }
    int type = syms.type(component);
    if (!comp.dtypes.is(type, DtypeKind.UNLIMITED)) {
      image.putAddress(row + ComponentLayout.TYPE.offset(pointerBytes), tables.reserve(type), 0);
    }
    if (comp.layout.representation(component) != Representation.DESCRIPTOR) {
      put(row, ComponentLayout.ELEMENT_BYTES, comp.layout.elementBytes(type));
      put(row, ComponentLayout.COUNT, comp.shapes.constantSize(syms.shape(component)));
      if (syms.shape(component) != NONE) {
        pointTo(row, ComponentLayout.DIMS, writeDimensions(component));
      }
    }
    int value = new LengthImages(comp).of(comp.symbols.ownDefault(component));
    if (value != NONE) {
      long bytes = comp.layout.elementBytes(comp.consts.type(value)) * comp.constants.size(value);
      put(row, ComponentLayout.DEFAULT_BYTES, bytes);
      pointTo(row, ComponentLayout.DEFAULT_VALUE, image.append(value, bytes));
    }
    if (part.assignment() != NONE) {
      int adapter = comp.assignmentAdapters.procedure(part.assignment());
      int described = comp.symbols.interfaceOf(part.assignment());
      int to = argumentTraits(described, syms.membersAt(described, 0));
      int from =
          argumentTraits(described, syms.membersAt(adapter != NONE ? adapter : described, 1));
      if (adapter == NONE) {
        put(row, ComponentLayout.ASSIGNMENT, syms.offset(part.assignment()) + 1);
      } else {
        long pointer = image.append(pointerBytes);
        image.putAddress(pointer, adapter, 0);
        put(row, ComponentLayout.ASSIGNMENT, row - pointer);
      }
      put(row, ComponentLayout.TO_ARGUMENT, to);
      put(row, ComponentLayout.FROM_ARGUMENT, from);
    }
  }

  private long nameOffset(@SymId int component) {
    if (!nameOffsets.containsKey(component)) {
      String name = syms.name(component);
      nameOffsets.put(component, image.append(comp.constants.string(name), name.length() + 1L));
    }
    return nameOffsets.get(component);
  }

  private int traits(TypeParts.Part part) {
    int component = part.component();
    boolean hasDescriptor = comp.layout.representation(component) == Representation.DESCRIPTOR;
    return bit(syms.has(component, SymFlag.ALLOCATABLE), ComponentTrait.ALLOCATABLE.code())
        | bit(syms.has(component, SymFlag.POINTER), ComponentTrait.POINTER.code())
        | bit(hasDescriptor, ComponentTrait.DESCRIPTOR.code())
        | bit(
            hasDescriptor && types.isPolymorphic(syms.type(component)),
            ComponentTrait.POLYMORPHIC.code())
        | bit(part.isParent(), ComponentTrait.PARENT.code())
        | bit(comp.symbols.corank(component) > 0, ComponentTrait.COARRAY.code())
        | bit(syms.has(component, SymFact.LENGTH_PARAMETER), ComponentTrait.LENGTH.code())
        | bit(syms.has(component, SymFact.SIZED_BY_LENGTH), ComponentTrait.SIZED.code())
        | bit(part.isPlain(), ComponentTrait.PLAIN.code());
  }

  private long writeDimensions(@SymId int array) {
    int shape = syms.shape(array);
    long first = image.append(0);
    long stride = comp.layout.elementBytes(syms.type(array));
    for (int dim = 0; dim < comp.symbols.rank(array); dim++) {
      long row = image.append(DimensionLayout.size(pointerBytes));
      long extent = comp.shapes.constantExtent(shape, dim);
      put(row, DimensionLayout.LOWER, comp.constants.longOf(comp.shd.lower(shape, dim)));
      put(row, DimensionLayout.EXTENT, extent);
      put(row, DimensionLayout.STRIDE, stride);
      stride *= extent;
    }
    return first;
  }

  private int argumentTraits(@SymId int procedure, @SymId int dummy) {

    boolean hasDescriptor = comp.layout.representation(dummy) == Representation.DESCRIPTOR;
    boolean isSequence =
        syms.form(dummy) == ArrayForm.EXPLICIT || syms.form(dummy) == ArrayForm.ASSUMED_SIZE;
    return bit(hasDescriptor, ArgumentTrait.DESCRIPTOR.code())
        | bit(isSequence || syms.has(dummy, SymFlag.CONTIGUOUS), ArgumentTrait.CONTIGUOUS.code())
        | bit(isSequence, ArgumentTrait.SEQUENCE.code())
        | bit(types.isPolymorphic(syms.type(dummy)), ArgumentTrait.POLYMORPHIC.code())
        | bit(syms.has(dummy, SymFlag.ALLOCATABLE), ArgumentTrait.ALLOCATABLE.code())
        | bit(syms.has(procedure, SymFlag.ELEMENTAL), ArgumentTrait.ELEMENTAL.code());
  }

  private static int bit(boolean isSet, int mask) {
    return isSet ? mask : 0;
  }

  private void put(TypeLayout field, long value) {
    image.putNumber(field.offset(pointerBytes), field.type(), value);
  }

  private void put(long row, ComponentLayout field, long value) {
    image.putNumber(row + field.offset(pointerBytes), field.type(), value);
  }

  private void put(long row, FinalLayout field, long value) {
    image.putNumber(row + field.offset(pointerBytes), field.type(), value);
  }

  private void put(long row, DimensionLayout field, long value) {
    image.putNumber(row + field.offset(pointerBytes), field.type(), value);
  }

  private void pointTo(TypeLayout field, long offset) {
    image.putAddress(field.offset(pointerBytes), image.table, offset);
  }

  private void pointTo(long row, ComponentLayout field, long offset) {
    image.putAddress(row + field.offset(pointerBytes), image.table, offset);
  }
}
