package org.jflang.flang1.expand.value;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.emit.Origin;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** Shape and element: takes values apart and composes them. */
public final class ArrayValues extends AbstractExpander {
  /** An elemental operation. It is given scalars, and null where an operand is null. */
  public interface Operation {
    Value apply(Value[] operands);
  }

  /** An elemental operation on numbers and logicals; NONE stands for a null operand. */
  public interface Arithmetic {
    @AstId
    int apply(@AstId int[] operands);
  }

  private final RuntimeChecks checks;
  private final DynamicTypes dynamicTypes;

  public ArrayValues(ProcedureContext context, RuntimeChecks checks, DynamicTypes dynamicTypes) {
    super(context);
    this.checks = checks;
    this.dynamicTypes = dynamicTypes;
  }

  /**
   * Applies an operation to scalars at once, or composes it with arrays. Scalars among arrays are
   * evaluated now, before any loop.
   *
   * @param length the result's settled character length, or NONE
   */
  public Value elemental(
      @DtypeId int type, @AstId int length, Operation operation, Value... operands) {
    int shape = commonShape(operands);
    if (shape == NONE) {
      return operation.apply(operands);
    }
    Value[] settled = new Value[operands.length];
    List<Read> reads = new ArrayList<>();
    for (int i = 0; i < operands.length; i++) {
      if (operands[i] != null) {
        settled[i] = settle(operands[i]);
        reads.addAll(settled[i].reads());
      }
    }
    return new Elements(
        type,
        shape,
        length,
        reads,
        ShiftInterior.of(settled),
        indices -> operation.apply(elementsAt(settled, indices)));
  }

  public Value arithmetic(@DtypeId int type, Arithmetic operation, Value... operands) {
    return elemental(
        type,
        NONE,
        scalars -> {
          @AstId int[] loaded = new @AstId int[scalars.length];
          for (int i = 0; i < scalars.length; i++) {
            loaded[i] = scalars[i] == null ? NONE : load(scalars[i]);
          }
          return register(operation.apply(loaded));
        },
        operands);
  }

  Value[] elementsAt(Value[] arrays, @AstId int[] indices) {
    Value[] elements = new Value[arrays.length];
    for (int i = 0; i < arrays.length; i++) {
      elements[i] = arrays[i] == null ? null : at(arrays[i], indices);
    }
    return elements;
  }

  /** The shape of operands that conform, with each extent constant if it is so in any of them. */
  public @ShdId int commonShape(Value... operands) {
    int shape = shapeIfPresent(operands);
    for (int dim = 0; dim < comp.shapes.rank(shape) && addressing.makesElements; dim++) {
      AstSet extents = new AstSet();
      for (Value operand : operands) {
        if (operand != null && !operand.isScalar()) {
          extents.add(comp.shd.upper(operand.shape(), dim));
        }
      }
      if (extents.size() > 1) {
        emit.add(ast.newConformance(NONE, NONE, comp.astli.create(extents.toArray())));
      }
    }
    return shape;
  }

  /** The same for operands that may be absent, of whose extents nothing is then known. */
  public @ShdId int shapeIfPresent(Value... operands) {
    Value first = null;
    @AstId int[] extents = new @AstId int[0];
    for (Value operand : operands) {
      if (operand == null || operand.isScalar()) {
        continue;
      }
      if (first == null) {
        first = operand;
        extents = extents(operand);
        continue;
      }
      checks.conformance(first, operand);
      for (int dim = 0; dim < extents.length; dim++) {
        int other = comp.shd.upper(operand.shape(), dim);
        if (comp.constants.isInteger(other) && !comp.constants.isInteger(extents[dim])) {
          extents[dim] = other;
        }
      }
    }
    return first == null ? NONE : comp.shapes.ofExtents(extents);
  }

  /** Fixes a scalar's value, or if it is a string or structure its place, for use in a loop. */
  public Value settle(Value value) {
    if (!value.isScalar()) {
      return value;
    }
    return types.fitsRegister(value.type()) ? register(emit.save(load(value))) : pin((View) value);
  }

  /** Fixes a view's address. */
  public View pin(View view) {
    return view.movedTo(emit.save(view.address()));
  }

  /** Emits a loop over the elements, each at a fixed address. */
  public void forEachElement(View data, Consumer<View> action) {
    emit.forEach(data.shape(), indices -> action.accept(pin((View) at(data, indices))));
  }

  public @AstId int size(Value array) {
    return ops.product(extents(array));
  }

  public @AstId int elementBytes(Value value) {
    return elementBytes(value.type(), value.length());
  }

  public @AstId int elementBytes(@DtypeId int type, @AstId int length) {
    if (types.isPolymorphic(type)) {
      return dynamicTypes.bytes(type);
    }
    return types.isCharacter(type)
        ? ops.timesConstant(length, types.kind(type))
        : build.index(Math.max(0, comp.layout.elementBytes(type)));
  }

  /** The size of all elements, without any gaps between them. */
  public @AstId int bytes(Value value) {
    return ops.times(size(value), elementBytes(value));
  }

  /** A view of adjacent elements, with lower bounds of 1. */
  public View contiguous(
      @DtypeId int type, @AstId int address, @AstId int length, @ShdId int shape, Origin origin) {
    @AstId int[] strides = new @AstId int[comp.shapes.rank(shape)];
    for (int dim = 0; dim < strides.length; dim++) {
      strides[dim] =
          emit.save(
              dim == 0
                  ? elementBytes(type, length)
                  : ops.times(strides[dim - 1], comp.shd.upper(shape, dim - 1)));
    }
    int start = shape == NONE ? address : emit.save(address);
    return new View(type, start, length, shape, comp.shd.lowers(shape), strides, true, origin);
  }

  /** Whether a view's elements are adjacent, as a test at run time where that is not known. */
  public @AstId int isContiguous(View view) {
    int adjacent = build.logical(true);
    int expected = elementBytes(view);
    for (int dim = 0; dim < view.rank() && !view.contiguous(); dim++) {
      int extent = comp.shd.upper(view.shape(), dim);
      adjacent =
          ops.and(
              adjacent,
              ops.or(ops.equal(view.strides()[dim], expected), ops.less(extent, build.index(2))));
      expected = ops.times(expected, extent);
    }
    return adjacent;
  }

  /** How many elements come before these indices in array element order. */
  public @AstId int ordinal(@ShdId int shape, @AstId int[] indices) {
    int ordinal = build.zero;
    for (int dim = indices.length - 1; dim >= 0; dim--) {
      ordinal = ops.plus(ops.times(ordinal, comp.shd.upper(shape, dim)), indices[dim]);
    }
    return ordinal;
  }

  /** The element that has so many before it in array element order. */
  public Value atOrdinal(Value array, @AstId int ordinal) {
    if (array instanceof View view && view.contiguous() && view.rank() > 0) {
      return view.elementAt(ops.offset(view.address(), ops.times(ordinal, elementBytes(view))));
    }
    @AstId int[] extents = extents(array);
    @AstId int[] indices = new @AstId int[extents.length];
    int rest = emit.save(ordinal);
    for (int dim = 0; dim < extents.length; dim++) {
      boolean last = dim == extents.length - 1;
      indices[dim] = last ? rest : emit.save(ops.remainder(rest, extents[dim]));
      rest = last ? NONE : emit.save(ops.divide(rest, extents[dim]));
    }
    return at(array, indices);
  }

  public @AstId int isEmpty(View object) {
    return ops.equal(size(object), build.zero);
  }

  public @AstId int hasElementOrSample(View object) {
    return object.isScalar()
        ? build.logical(true)
        : ops.or(ops.not(isEmpty(object)), ops.equal(object.strides()[0], build.zero));
  }
}
