package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Arrays;
import java.util.List;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.ElementalOperations;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.ShiftInterior;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.options.Check;

/** The intrinsics that only map indices, and so need no storage. */
public final class ExpandRearrangements extends AbstractExpander implements IntrinsicFamily {
  private final ArrayValues values;
  private final Strings strings;
  private final Temporaries temporaries;
  private final ElementalOperations operations;
  private final OptionalArguments optionals;

  public ExpandRearrangements(
      ProcedureContext context,
      ArrayValues values,
      Strings strings,
      Temporaries temporaries,
      ElementalOperations operations,
      OptionalArguments optionals) {
    super(context);
    this.values = values;
    this.strings = strings;
    this.temporaries = temporaries;
    this.operations = operations;
    this.optionals = optionals;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case TRANSPOSE -> transpose(value(argument(reference, 0)));
      case SPREAD -> spread(reference);
      case CSHIFT -> circularShift(reference);
      case EOSHIFT -> endOffShift(reference);
      case RESHAPE -> reshape(reference);
      case MERGE -> merge(reference);
      default -> null;
    };
  }

  private Value transpose(Value matrix) {
    @AstId int[] extents = extents(matrix);
    Elements.Formula exchange = indices -> at(matrix, indices[1], indices[0]);
    return new Elements(
        matrix.type(),
        comp.shapes.ofExtents(extents[1], extents[0]),
        matrix.length(),
        Value.readInAnyOrder(matrix),
        matrix instanceof View ? (Elements.Transposing) exchange::at : exchange);
  }

  private Value spread(@AstId int reference) {
    Value source = values.settle(value(argument(reference, 0)));
    DimArgument along = new DimArgument(context, argument(reference, 1), rank(source) + 1);
    int copies = emit.save(ops.max(index(argument(reference, 2)), build.zero));
    int shape = comp.shapes.ofExtents(along.insertInto(extents(source), copies));
    return new Elements(
        source.type(),
        shape,
        source.length(),
        Value.readInAnyOrder(source),
        indices -> at(source, along.removeFrom(indices)));
  }

  /** Of the index type. One of a wider kind is first shortened to a shift with the same effect. */
  private Value shifts(@AstId int reference, @AstId int extent) {
    Value given = value(argument(reference, 1));
    if (types.kind(given.type()) <= types.kind(types.index)) {
      return operations.converted(given, types.index);
    }
    int most = emit.save(ops.convert(ops.max(extent, build.one), given.type()));
    int least = emit.save(ops.unary(Operator.NEG, most));
    return values.arithmetic(
        types.index,
        shift ->
            build.toIndex(
                ast.intrinsicId(reference) == Intrinsic.CSHIFT
                    ? ops.machine(IlmBinary.REMAINDER, shift[0], most)
                    : ops.machine(
                        IlmBinary.MAXIMUM, least, ops.machine(IlmBinary.MINIMUM, shift[0], most))),
        given);
  }

  private Value circularShift(@AstId int reference) {
    Value array = value(argument(reference, 0));
    DimArgument along = new DimArgument(context, argument(reference, 2), rank(array));
    int extent = along.of(extents(array));
    Value given = values.settle(shifts(reference, extent));
    Value shifts =
        values.settle(values.arithmetic(types.index, shift -> modulo(shift[0], extent), given));
    ShiftInterior interior = interior(along, given, extent);
    return new Elements(
        array.type(),
        array.shape(),
        array.length(),
        Value.readInAnyOrder(array, shifts),
        interiorsOfShift(array, along, interior),
        indices -> {
          if (interior != null && interior.holds(indices[0])) {
            return moved(array, indices, given);
          }
          int from =
              emit.save(ops.plus(along.of(indices), load(at(shifts, along.removeFrom(indices)))));
          return at(
              array,
              along.replaceIn(
                  indices, ops.select(ops.less(from, extent), from, ops.minus(from, extent))));
        });
  }

  /** Null unless one shift moves every element along the first dimension. */
  private ShiftInterior interior(DimArgument along, Value shifts, @AstId int extent) {
    if (!along.isKnownAs(0) || !shifts.isScalar()) {
      return null;
    }
    int shift = ops.max(load(shifts), ops.minus(build.zero, extent));
    return new ShiftInterior(
        emit.save(ops.max(ops.minus(build.zero, shift), build.zero)),
        emit.save(ops.minus(extent, ops.max(load(shifts), build.zero))));
  }

  private List<ShiftInterior> interiorsOfShift(
      Value array, DimArgument along, ShiftInterior interior) {
    if (interior != null) {
      return List.of(interior);
    }
    return along.isKnownAs(0) ? List.of() : ShiftInterior.of(array);
  }

  private Value moved(Value array, @AstId int[] indices, Value shift) {
    int from = emit.save(ops.plus(indices[0], load(shift)));
    return at(array, Shapes.with(Shapes.without(indices, 0), 0, from));
  }

  private @AstId int modulo(@AstId int shift, @AstId int extent) {
    int remainder = emit.variableHolding("shift", shift);
    // Most shifts are short, and need no division.
    emit.ifThen(
        ops.or(ops.less(extent, remainder), ops.less(remainder, ops.minus(build.zero, extent))),
        () -> emit.assign(remainder, ops.remainder(remainder, ops.max(extent, build.one))));
    return ops.select(ops.less(remainder, build.zero), ops.plus(remainder, extent), remainder);
  }

  private Value endOffShift(@AstId int reference) {
    Value array = value(argument(reference, 0));
    DimArgument along = new DimArgument(context, argument(reference, 3), rank(array));
    int extent = along.of(extents(array));
    Value shifts = values.settle(shifts(reference, extent));
    int given = argument(reference, 2);
    Value boundary =
        values.settle(
            types.isDerived(array.type()) || types.isPolymorphic(array.type())
                ? value(given)
                : optionals.valueOr(
                    given, blank(array), comp.shapes.ofExtents(along.removeFrom(extents(array)))));
    ShiftInterior interior = interior(along, shifts, extent);
    return new Elements(
        array.type(),
        array.shape(),
        array.length(),
        Value.readInAnyOrder(array, shifts, boundary),
        interiorsOfShift(array, along, interior),
        indices -> {
          if (interior != null && interior.holds(indices[0])) {
            return moved(array, indices, shifts);
          }
          @AstId int[] others = along.removeFrom(indices);
          int from = emit.save(ops.plus(along.of(indices), load(at(shifts, others))));
          return temporaries.choose(
              ops.machine(IlmCondition.BELOW, from, extent),
              array.type(),
              array.length(),
              () -> at(array, along.replaceIn(indices, from)),
              () -> at(boundary, others));
        });
  }

  /** Zero, false or blanks. */
  private Value blank(Value array) {
    int type = array.type();
    if (!types.isCharacter(type)) {
      return register(
          types.isLogical(type) ? ops.convert(build.logical(false), type) : ops.number(type, 0));
    }
    View blanks = temporaries.allocate(type, array.length(), NONE);
    strings.padFrom(blanks, build.zero);
    return blanks;
  }

  private Value reshape(@AstId int reference) {
    View source = temporaries.contiguous(value(argument(reference, 0)), false);
    Value sizes = value(argument(reference, 1));
    @AstId int[] extents = new @AstId int[comp.shapes.rankOf(reference)];
    for (int dim = 0; dim < extents.length; dim++) {
      long known = comp.shapes.constantExtent(ast.shape(reference), dim);
      extents[dim] =
          known != Shapes.UNKNOWN
              ? build.index(known)
              : emit.save(ops.max(build.toIndex(load(at(sizes, build.index(dim)))), build.zero));
    }
    @AstId int[] weights = weights(extents, argument(reference, 3));
    Value pad = optionals.optional(argument(reference, 2)).value();
    int available = emit.save(values.size(source));
    if (pad == null && comp.options.has(Check.BOUNDS)) {
      emit.ifThen(
          ops.less(available, ops.product(extents)),
          () -> emit.fail("the SOURCE of RESHAPE has too few elements"));
    }
    return new Elements(
        source.type(),
        comp.shapes.ofExtents(extents),
        source.length(),
        pad == null ? Value.readInAnyOrder(source) : Value.readInAnyOrder(source, pad),
        indices -> {
          int sum = build.zero;
          for (int dim = 0; dim < indices.length; dim++) {
            sum = ops.plus(sum, ops.times(indices[dim], weights[dim]));
          }
          int ordinal = emit.save(sum);
          if (pad == null) {
            return values.atOrdinal(source, ordinal);
          }
          return temporaries.choose(
              ops.less(ordinal, available),
              source.type(),
              source.length(),
              () -> values.atOrdinal(source, ordinal),
              () ->
                  values.atOrdinal(
                      pad, ops.remainder(ops.minus(ordinal, available), values.size(pad))));
        });
  }

  /** For each dimension, how many elements of the source lie between neighbours. */
  private @AstId int[] weights(@AstId int[] extents, @AstId int orderArgument) {
    OptionalArguments.MaybeAbsent order = optionals.optional(orderArgument);
    @AstId int[] weights = new @AstId int[extents.length];
    Arrays.fill(weights, build.zero);
    int weight = build.one;
    for (int step = 0; step < extents.length; step++) {
      int turn = build.index(step + 1L);
      if (order.value() != null) {
        int place = build.index(step);
        int chosen = emit.variableHolding("order", turn);
        emit.ifThen(order.present(), () -> emit.assign(chosen, load(at(order.value(), place))));
        turn = chosen;
      }
      int extent = build.one;
      for (int dim = 0; dim < extents.length; dim++) {
        int isNext = ops.equal(turn, build.index(dim + 1L));
        weights[dim] = emit.save(ops.select(isNext, weight, weights[dim]));
        extent = ops.select(isNext, extents[dim], extent);
      }
      weight = emit.save(ops.times(weight, extent));
    }
    return weights;
  }

  private Value merge(@AstId int reference) {
    Value ifTrue = value(argument(reference, 0));
    return values.elemental(
        ifTrue.type(),
        ifTrue.length(),
        scalars ->
            temporaries.choose(
                load(scalars[2]),
                ifTrue.type(),
                ifTrue.length(),
                () -> scalars[0],
                () -> scalars[1]),
        ifTrue,
        value(argument(reference, 1)),
        value(argument(reference, 2)));
  }
}
