package org.jflang.flang1.expand.intrinsic.array;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.expand.expression.IntrinsicFamily;
import org.jflang.flang1.expand.memory.OptionalArguments;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ElementLoops;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.shared.ids.AstId;

/** PACK, UNPACK and TRANSFER, whose results are built in temporaries. */
public final class ExpandPacking extends AbstractExpander implements IntrinsicFamily {
  private final ArrayValues values;
  private final Stores stores;
  private final Temporaries temporaries;
  private final OptionalArguments optionals;

  public ExpandPacking(
      ProcedureContext context,
      ArrayValues values,
      Stores stores,
      Temporaries temporaries,
      OptionalArguments optionals) {
    super(context);
    this.values = values;
    this.stores = stores;
    this.temporaries = temporaries;
    this.optionals = optionals;
  }

  @Override
  public Value function(Intrinsic id, @AstId int reference) {
    return switch (id) {
      case PACK -> pack(reference);
      case UNPACK -> unpack(reference);
      case TRANSFER -> transfer(reference);
      default -> null;
    };
  }

  private View pack(@AstId int reference) {
    Value array = value(argument(reference, 0));
    Value mask = values.settle(value(argument(reference, 1)));
    OptionalArguments.MaybeAbsent vector = optionals.optional(argument(reference, 2));
    int least =
        vector.value() == null
            ? build.zero
            : emit.save(ops.select(vector.present(), values.size(vector.value()), build.zero));
    int room = emit.save(ops.max(values.size(array), least));
    View packed = temporaries.allocate(array.type(), array.length(), comp.shapes.ofExtents(room));
    int count = emit.variableHolding("count", build.zero);
    // A mask is hard to predict, so numbers in memory are all stored, and the unwanted overwritten.
    boolean storesAll = array instanceof View && types.fitsRegister(array.type());
    new ElementLoops(context)
        .sweep(
            values.commonShape(array, mask),
            SweepOrder.forwards(rank(array)),
            indices -> {
              int wanted = emit.save(load(at(mask, indices)));
              emit.ifThen(
                  storesAll ? build.logical(true) : wanted,
                  () ->
                      stores.storeScalar((View) at(packed, emit.save(count)), at(array, indices)));
              emit.increase(count, ops.select(wanted, build.one, build.zero));
            },
            array,
            mask);
    int taken = emit.save(count);
    if (vector.value() != null) {
      emit.loop(
          ops.minus(least, taken),
          index -> {
            int place = emit.save(ops.plus(taken, index));
            stores.storeScalar((View) at(packed, place), at(vector.value(), place));
          });
    }
    int size =
        vector.value() == null ? taken : emit.save(ops.select(vector.present(), least, taken));
    return values.contiguous(
        packed.type(),
        packed.address(),
        packed.length(),
        comp.shapes.ofExtents(size),
        packed.origin());
  }

  private View unpack(@AstId int reference) {
    Value vector = value(argument(reference, 0));
    Value mask = value(argument(reference, 1));
    Value field = values.settle(value(argument(reference, 2)));
    View result =
        temporaries.allocate(vector.type(), vector.length(), values.commonShape(mask, field));
    int count = emit.variableHolding("count", build.zero);
    emit.forEach(
        result.shape(),
        indices ->
            emit.ifElse(
                load(at(mask, indices)),
                () -> {
                  stores.storeScalar((View) at(result, indices), at(vector, emit.save(count)));
                  emit.increase(count, build.one);
                },
                () -> stores.storeScalar((View) at(result, indices), at(field, indices))));
    return result;
  }

  /** Bytes beyond the source are zero. */
  private View transfer(@AstId int reference) {
    View source = temporaries.contiguous(value(argument(reference, 0)), false);
    boolean varies =
        types.isCharacter(ast.type(reference))
            || types.isPolymorphic(ast.type(argument(reference, 1)));
    Value mold = varies ? described(argument(reference, 1)) : null;
    int type = varies ? mold.type() : ast.type(reference);
    int length = varies ? mold.length() : NONE;
    int available = emit.save(values.bytes(source));
    int shape = NONE;
    if (argument(reference, 2) != NONE) {
      shape = comp.shapes.ofExtents(emit.save(ops.max(index(argument(reference, 2)), build.zero)));
    } else if (ast.shape(reference) != NONE) {
      int each = emit.save(ops.max(values.elementBytes(type, length), build.one));
      shape =
          comp.shapes.ofExtents(
              emit.save(ops.divide(ops.plusConstant(ops.plus(available, each), -1), each)));
    }
    View result = temporaries.raw(type, length, shape);
    int bytes = emit.save(values.bytes(result));
    int copied = emit.save(ops.min(bytes, available));
    emit.copyBytes(result.address(), source.address(), copied, false);
    emit.fillBytes(ops.offset(result.address(), copied), 0, ops.minus(bytes, copied));
    return result;
  }
}
