package org.jflang.flang1.expand.memory;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.emit.ComponentFields;
import org.jflang.flang1.emit.Origin;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.DynamicTypes;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Reach;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.DescriptorAttribute;
import org.jflang.shared.runtime.DescriptorFlag;
import org.jflang.shared.runtime.DescriptorLayout;
import org.jflang.shared.runtime.DescriptorVersion;
import org.jflang.shared.runtime.DimensionLayout;
import org.jflang.shared.runtime.RuntimeType;
import org.jflang.shared.runtime.TypeCode;

/** Reads and writes descriptors, and the bare addresses that stand in for them. */
public final class Descriptors extends AbstractExpander {
  private final DynamicTypes dynamicTypes;
  private final ArrayValues values;
  private final ComponentFields componentFields;
  private final int pointerBytes;

  public Descriptors(
      ProcedureContext context,
      DynamicTypes dynamicTypes,
      ArrayValues values,
      ComponentFields componentFields) {
    super(context);
    this.dynamicTypes = dynamicTypes;
    this.values = values;
    this.componentFields = componentFields;
    pointerBytes = comp.options.target().pointerBytes();
  }

  private @AstId int field(Slot slot, RuntimeType type, long offset) {
    return ops.descriptorField(
        emit.typeOf(type), ops.offset(slot.address(), build.index(offset)), slot.origin());
  }

  private @AstId int field(Slot slot, DescriptorLayout field) {
    return field(slot, field.type(), field.offset(pointerBytes));
  }

  private @AstId int fixedField(Slot slot, int dim, DimensionLayout field) {
    long offset = comp.layout.descriptorBytes(dim) + field.offset(pointerBytes);
    int memory = field(slot, field.type(), offset);
    if (comp.symbols.is(slot.object(), SymKind.COMPONENT)) {
      componentFields.note(memory, new ComponentFields.Field(slot.object(), offset));
    }
    return memory;
  }

  /** For a dimension, counted from 0, that is known only at run time. */
  @AstId
  int field(Slot slot, @AstId int dim, DimensionLayout field) {
    return ops.descriptorField(
        emit.typeOf(field.type()),
        ops.offset(dimension(slot, dim), build.index(field.offset(pointerBytes))),
        slot.origin());
  }

  private @AstId int dimension(Slot slot, @AstId int dim) {
    return ops.offset(
        slot.address(),
        ops.timesConstant(dim, DimensionLayout.size(pointerBytes)),
        build.index(comp.layout.descriptorBytes(0)));
  }

  @AstId
  int rank(Slot slot) {
    return build.toIndex(field(slot, DescriptorLayout.RANK));
  }

  @AstId
  int elementBytes(Slot slot) {
    return field(slot, DescriptorLayout.ELEMENT_BYTES);
  }

  /** The character length that a descriptor holds. */
  @AstId
  int length(Slot slot, @DtypeId int type) {
    return emit.save(
        ops.divide(field(slot, DescriptorLayout.ELEMENT_BYTES), build.index(types.kind(type))));
  }

  /** The type of the object in a slot; that of a polymorphic one holds its dynamic type. */
  @DtypeId
  int typeIn(Slot slot) {
    int declared = syms.type(slot.object());
    if (!types.isPolymorphic(declared)) {
      return declared;
    }
    int table =
        emit.save(
            syms.form(slot.object()) == ArrayForm.ASSUMED_RANK
                ? ops.descriptorField(types.address, dimension(slot, rank(slot)), slot.origin())
                : addendum(slot, comp.layout.descriptorRank(slot.object())));
    return dynamicTypes.with(
        declared, table, emit.save(field(slot, DescriptorLayout.ELEMENT_BYTES)));
  }

  public @AstId int addendum(Slot slot, int rank) {
    return field(slot, RuntimeType.PTR, comp.layout.descriptorBytes(rank));
  }

  /** The view that a descriptor holds. Contiguity lets the first stride be known. */
  View read(
      Slot slot, @DtypeId int type, @AstId int length, int rank, boolean contiguous, Origin data) {
    @AstId int[] lowers = new @AstId int[rank];
    @AstId int[] extents = new @AstId int[rank];
    @AstId int[] strides = new @AstId int[rank];
    // The stride tells whether an empty array has a sample; see LengthParameters.
    boolean mayHaveSample = types.hasLengths(type);
    for (int dim = 0; dim < rank; dim++) {
      lowers[dim] = fixedField(slot, dim, DimensionLayout.LOWER);
      extents[dim] = fixedField(slot, dim, DimensionLayout.EXTENT);
      strides[dim] =
          (dim == 0 && contiguous && !mayHaveSample)
              ? values.elementBytes(type, length)
              : fixedField(slot, dim, DimensionLayout.STRIDE);
    }
    if (rank > 0 && !contiguous && !types.isPolymorphic(type) && !types.isCharacter(type)) {
      emit.expect(strides[0], values.elementBytes(type, length));
    }
    return new View(
        type,
        dataAddress(slot),
        length,
        comp.shapes.ofExtents(extents),
        lowers,
        strides,
        contiguous || rank == 0,
        data);
  }

  /** Makes a pointer or allocatable describe a view. */
  public void associate(Slot slot, View view) {
    if (comp.layout.representation(slot.object()) == Representation.DESCRIPTOR) {
      write(slot, view, attributeOf(slot.object()), types.isPolymorphic(syms.type(slot.object())));
    } else {
      emit.assign(dataAddress(slot), view.address());
    }
  }

  /** Makes a pointer disassociated, or an allocatable unallocated. */
  public void nullify(Slot slot) {
    int type = syms.type(slot.object());
    if (comp.layout.representation(slot.object()) != Representation.DESCRIPTOR) {
      emit.assign(dataAddress(slot), build.nullAddress);
      return;
    }
    int rank = comp.symbols.rank(slot.object());
    emit.fillBytes(slot.address(), 0, build.index(comp.layout.storageBytes(slot.object())));
    int length =
        types.isCharacter(type) ? build.index(Math.max(0, types.constantLength(type))) : NONE;
    writeHeader(
        slot,
        type,
        types.isPolymorphic(type) ? build.zero : values.elementBytes(type, length),
        rank,
        attributeOf(slot.object()),
        false);
  }

  private DescriptorAttribute attributeOf(@SymId int object) {
    return syms.has(object, SymFlag.POINTER)
        ? DescriptorAttribute.POINTER
        : DescriptorAttribute.ALLOCATABLE;
  }

  /** The address of a new descriptor of a view, for a callee that needs one. */
  public @AstId int describe(View view) {
    Slot slot = temporary(NONE, comp.layout.descriptorBytes(view.rank()));
    write(slot, view, DescriptorAttribute.OTHER, false);
    return slot.address();
  }

  /** The same with an addendum, which names the view's dynamic type. */
  public @AstId int describeWithType(View view) {
    Slot slot = temporary(NONE, comp.layout.descriptorBytes(view.rank()) + pointerBytes);
    write(slot, view, DescriptorAttribute.OTHER, true);
    return slot.address();
  }

  /** Frame storage like that of a pointer, an allocatable or an automatic result. */
  public Slot temporaryLike(@SymId int object) {
    return temporary(object, comp.layout.storageBytes(object));
  }

  Slot temporaryOfAnyRank() {
    return temporary(NONE, comp.layout.descriptorBytes(Shapes.MAX_RANK) + pointerBytes);
  }

  private Slot temporary(@SymId int object, long bytes) {
    int sym = scratch.inFrame(types.address, bytes / pointerBytes);
    return new Slot(object, ops.addressOf(sym), new Origin(sym, Reach.STORAGE, NONE));
  }

  private void write(Slot slot, View view, DescriptorAttribute attribute, boolean withType) {
    emit.assign(dataAddress(slot), view.address());
    writeHeader(slot, view.type(), values.elementBytes(view), view.rank(), attribute, withType);
    for (int dim = 0; dim < view.rank(); dim++) {
      emit.assign(fixedField(slot, dim, DimensionLayout.LOWER), view.lowers()[dim]);
      emit.assign(fixedField(slot, dim, DimensionLayout.EXTENT), comp.shd.upper(view.shape(), dim));
      emit.assign(fixedField(slot, dim, DimensionLayout.STRIDE), view.strides()[dim]);
    }
    if (withType) {
      emit.assign(addendum(slot, view.rank()), dynamicTypes.table(view.type()));
    }
  }

  private void writeHeader(
      Slot slot,
      @DtypeId int type,
      @AstId int elementBytes,
      int rank,
      DescriptorAttribute attribute,
      boolean withType) {
    emit.assign(field(slot, DescriptorLayout.ELEMENT_BYTES), elementBytes);
    TypeCode code = types.isCPointer(type) ? TypeCode.C_POINTER : types.code(type);
    long word =
        inHeaderWord(DescriptorLayout.VERSION, DescriptorVersion.CURRENT.code())
            | inHeaderWord(DescriptorLayout.RANK, rank)
            | inHeaderWord(DescriptorLayout.TYPE, code.code() & 0xff)
            | inHeaderWord(DescriptorLayout.ATTRIBUTE, attribute.code())
            | inHeaderWord(DescriptorLayout.FLAGS, withType ? DescriptorFlag.ADDENDUM.code() : 0);
    emit.assign(
        field(slot, RuntimeType.I64, DescriptorLayout.VERSION.offset(pointerBytes)),
        build.integer(types.integer(Long.BYTES), word));
  }

  /** The fields from the version to the flags are stored as one word. Targets are little-endian. */
  private long inHeaderWord(DescriptorLayout field, long value) {
    int bytes = field.offset(pointerBytes) - DescriptorLayout.VERSION.offset(pointerBytes);
    return value << (Byte.SIZE * bytes);
  }

  /** The runtime's TypeCode for a type. */
  public @AstId int typeCode(@DtypeId int type) {
    return build.index(types.code(type).code());
  }
}
