package org.jflang.flang1.expand.assign;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jflang.flang1.analysis.Read;
import org.jflang.flang1.analysis.SweepOrder;
import org.jflang.flang1.emit.Emitter;
import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ElementLoops;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Value;
import org.jflang.flang1.expand.value.View;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;

/** Assigns values that may overlap: one loop nest, with a temporary only where no order is safe. */
public final class ElementwiseAssignment extends AbstractExpander {
  private final ArrayValues values;
  private final ManagedObjects objects;
  private final Stores stores;
  private final Temporaries temporaries;

  public ElementwiseAssignment(
      ProcedureContext context,
      ArrayValues values,
      ManagedObjects objects,
      Stores stores,
      Temporaries temporaries) {
    super(context);
    this.values = values;
    this.objects = objects;
    this.stores = stores;
    this.temporaries = temporaries;
  }

  /**
   * Whether the final subroutines and defined assignments that an intrinsic assignment calls may
   * change what is read.
   */
  public boolean hasSideEffectOn(@DtypeId int assignedType, Read read) {
    return !objects.isAlwaysInert(assignedType)
        && context.aliasing().mayHaveSideEffectOn(NONE, assignedType, read.designator());
  }

  /** Assigns values that may overlap, where a mask, which may be null, is true. */
  public void assign(Value target, Value source, Value mask, Stores.Sink sink) {
    assign(target, source, mask, sink, read -> false);
  }

  /** The same for a sink that may change some of the reads, apart from storing to the target. */
  public void assign(
      Value target, Value source, Value mask, Stores.Sink sink, Predicate<Read> isChanged) {
    if (target.isScalar()) {
      sink.accept((View) target, source);
      return;
    }
    Value value = values.settle(source);
    int shape = values.commonShape(target, value, mask);
    List<Read> reads = new ArrayList<>(value.reads());
    if (mask != null) {
      reads.addAll(mask.reads());
    }
    if (reads.stream().anyMatch(isChanged)) {
      throughTemporary(shape, target, value, mask, sink);
      return;
    }
    // One element of a managed type may own the value that it is given.
    SweepOrder order =
        context
            .dependence()
            .safeOrder(
                rank(target),
                target.reads(),
                types.isManaged(target.type()) ? Read.inAnyOrder(reads) : reads);
    if (order == null) {
      throughTemporary(shape, target, value, mask, sink);
      return;
    }
    boolean isPlain = target instanceof View && types.fitsRegister(target.type());
    stores.forEachPair(
        shape,
        new SweepOrder(order.backwards(), order.isFree() && isPlain),
        target,
        value,
        mask,
        sink);
  }

  /** One nest saves the mask and the values, so that {@code temporary-contraction} finds a pair. */
  private void throughTemporary(
      @ShdId int shape, Value target, Value value, Value mask, Stores.Sink sink) {
    View savedMask =
        mask == null
            ? null
            : temporaries.allocate(mask.type(), NONE, mask.isScalar() ? NONE : shape);
    View saved =
        temporaries.allocate(value.type(), value.length(), value.isScalar() ? NONE : shape);
    SweepOrder forwards = SweepOrder.forwards(rank(target));
    if (mask == null || mask.isScalar() || value.isScalar()) {
      if (mask != null) {
        stores.store(savedMask, mask);
      }
      stores.forEachPair(
          saved.shape(),
          SweepOrder.forwards(saved.rank()),
          saved,
          value,
          value.isScalar() ? null : savedMask,
          stores::storeScalar);
    } else {
      Emitter.NestBody save =
          indices -> {
            int isChosen = emit.save(load(at(mask, indices)));
            emit.assign(load(at(savedMask, indices)), isChosen);
            emit.ifThen(
                isChosen, () -> stores.storeScalar((View) at(saved, indices), at(value, indices)));
          };
      new ElementLoops(context).sweep(shape, forwards, save, value, mask);
    }
    stores.forEachPair(shape, forwards, target, saved, savedMask, sink);
  }

  /** Intrinsic assignment to a scalar that does not own the value. */
  public void assignScalar(View target, Value value) {
    if (types.isManaged(target.type())) {
      objects.assign(target, (View) value, build.logical(true), false);
    } else {
      stores.copyScalar(target, value);
    }
  }

  /** For a target that owns nothing, and may overlap the source. */
  public void overwrite(Value target, Value source, Value mask) {
    assign(target, source, mask, stores::storeScalar);
  }
}
