package org.jflang.flang1.expand.memory;

import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ElementLoops;
import org.jflang.flang1.expand.value.Elements;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.Shapes;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.options.Optimization;

/** Copies values into storage that they do not overlap. */
public final class Stores extends AbstractExpander {

  private static final int SHORT_COPY = 16;

  /** A smaller matrix stays in the second cache, however it is read. */
  private static final int CACHED_BYTES = 256 << 10;

  private final ArrayValues values;
  private final Strings strings;
  private final Ownership ownership;

  public Stores(
      ProcedureContext context, ArrayValues values, Strings strings, Ownership ownership) {
    super(context);
    this.values = values;
    this.strings = strings;
    this.ownership = ownership;
  }

  /** What is done with each pair of scalars. */
  public interface Sink {
    void accept(View target, Value value);
  }

  public void forEachPair(
      @ShdId int shape, SweepOrder order, Value target, Value value, Value mask, Sink sink) {
    Emitter.NestBody body =
        indices ->
            emit.ifThen(
                mask == null ? build.logical(true) : load(at(mask, indices)),
                () -> {
                  Value element = at(value, indices);
                  sink.accept((View) at(target, indices), element);
                });
    if (mask == null && isShortCopy(shape, order, value) && applies(Optimization.COPY_UNROLLING)) {
      emit.forEachUnrolled(shape, body);
    } else if (mask == null && target instanceof View && mayBeLargeTranspose(value)) {
      emit.ifElse(
          ops.less(build.index(CACHED_BYTES), values.bytes(value)),
          () -> new ElementLoops(context).sweepInTiles(shape, body),
          () -> new ElementLoops(context).sweep(shape, order, body, target, value, mask));
    } else {
      new ElementLoops(context).sweep(shape, order, body, target, value, mask);
    }
  }

  /** It cannot overlap the target, since no order of the elements would be safe. */
  private boolean mayBeLargeTranspose(Value value) {
    return value instanceof Elements elements
        && elements.formula() instanceof Elements.Transposing
        && types.fitsRegister(value.type());
  }

  /** LLVM would make such a loop a memcpy, and then no longer see which values it stores. */
  private boolean isShortCopy(@ShdId int shape, SweepOrder order, Value value) {
    long size = comp.shapes.constantSize(shape);
    return value instanceof View
        && types.fitsRegister(value.type())
        && size != Shapes.UNKNOWN
        && size <= SHORT_COPY
        && order.isForwards();
  }

  /** Copies a value into storage that owns nothing yet, and that it does not overlap. */
  public void store(Value target, Value source) {
    Value value = target.isScalar() ? source : values.settle(source);
    if (target instanceof View to && value instanceof View from && types.mayOwnStorage(to.type())) {
      ownership.copyDeeply(to, from);
    } else if (target instanceof View to && value instanceof View from && isBlockCopy(to, from)) {
      emit.copyBytes(to.address(), from.address(), values.bytes(to), false);
    } else {
      forEachPair(
          target.shape(),
          SweepOrder.forwards(rank(target)),
          target,
          value,
          null,
          this::storeScalar);
    }
  }

  private boolean isBlockCopy(View target, View source) {
    return !source.isScalar()
        && target.contiguous()
        && source.contiguous()
        && values.elementBytes(target) == values.elementBytes(source)
        && types.sameTypeAndKind(target.type(), source.type());
  }

  /** Copies the bytes of each element, or of a scalar to each, and so shares what they own. */
  public void moveBytes(View target, View source) {
    forEachPair(
        target.shape(), SweepOrder.forwards(target.rank()), target, source, null, this::copyScalar);
  }

  /** Like {@link #store}. */
  public void storeScalar(View target, Value value) {
    if (types.mayOwnStorage(target.type())) {
      store(target, value);
    } else {
      copyScalar(target, value);
    }
  }

  public void copyScalar(View target, Value value) {
    if (types.fitsRegister(target.type())) {
      emit.assign(load(target), load(value));
    } else if (types.isCharacter(target.type())) {
      strings.assign(target, (View) value);
    } else {
      emit.copyBytes(
          target.address(), ((View) value).address(), values.elementBytes(target), false);
    }
  }
}
